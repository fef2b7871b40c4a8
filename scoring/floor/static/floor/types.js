/**
 * What the floor's routes answer.
 *
 * @import {Match} from "../tablet/types.js"
 * @typedef {Omit<Match, "rules" | "deals" | "server_time" | "void_reason" | "rematch">} Summary
 *
 * @typedef {object} FloorTable
 * @property {string} id
 * @property {string} name
 * @property {"free" | "playing" | "stalled"} state
 * @property {Summary | null} match
 * @property {string | null} changed_at
 * @property {string | null} tablet_seen_at
 *
 * @typedef {{server_time: string, date: string, tables: FloorTable[]}} Floor
 * @typedef {{id: string, player: {id: string, label: string}, arrived_at: string}} WalkIn
 * @typedef {{rank: number, player: {id: string, label: string}, matches: number, net: number}} Leader
 * @typedef {{rank: number, name: string, figure: string, note: string}} Row
 * @typedef {{title: string, subtitle: string, rows: Row[]}} Board
 */

export {};
