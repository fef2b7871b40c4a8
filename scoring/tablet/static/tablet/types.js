/**
 * The API's documents, as the pages use them.
 *
 * @typedef {"E" | "S" | "W" | "N"} Seat
 * @typedef {Record<string, number>} Counts
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string} name
 * @property {"set" | "pair" | "flower" | "automatic" | "yaku" | "limit_hand"} kind
 * @property {number} points
 * @property {number} fan
 * @property {number} score A winner who has it scores at least this.
 * @property {number} fishing So does a loser who is one tile short of it.
 * @property {boolean} winner_only
 * @property {number} max_count
 * @property {string} picture
 * @property {string} meaning A house's pattern in words, since it has no picture.
 * @property {boolean} extra Tiles cannot show it.
 * @property {string[]} excludes
 * @property {string[]} needs Of "tsumo", "ron", "off_east", "east" and "not_east".
 * @property {string[]} replaces
 * @property {string | null} counts_as The room that it takes in a hand, such as "minor_set" or "melds".
 * @property {import("./engine/tiles/patterns.js").PatternDocument | null} pattern
 *
 * @typedef {object} Caps
 * @property {number} starting_stack
 * @property {number | null} limit
 * @property {number | null} limit_fan
 * @property {number | null} half_limit_fan
 *
 * @typedef {object} OtherSettings
 * @property {boolean} limit_hands_pay_limit
 * @property {"winner_points" | "scores" | "none"} rounding
 * @property {boolean} east_doubles
 * @property {"discarder" | "all"} ron_paid_by
 * @property {boolean} losers_settle
 * @property {number} min_fan
 * @property {number} false_win_penalty
 * @property {boolean} dealer_stays_on_win
 * @property {boolean} dealer_stays_on_draw
 * @property {number | null} max_repeats
 * @property {number} rounds
 * @property {boolean} ends_below_zero
 * @property {boolean} [counts_hands] False for a plain score pad. An older release's copy lacks it.
 *
 * @typedef {Caps & OtherSettings} Settings
 * @typedef {Settings & {items: Item[]}} Rules
 *
 * @typedef {object} TileHand
 * @property {string} [concealed]
 * @property {{tiles: string, open?: boolean}[]} [melds]
 * @property {string} [winning]
 * @property {number[]} [flowers]
 * @property {number[]} [seasons]
 * @property {string[]} [extras]
 *
 * @typedef {{points?: number, fan?: number, items?: Counts, tiles?: TileHand, limit?: boolean, fishing?: string}} Hand
 *
 * @typedef {object} Deal As entered.
 * @property {"tsumo" | "ron" | "draw" | "false_win" | "manual"} outcome
 * @property {Seat} [winner]
 * @property {Seat} [discarder]
 * @property {Seat} [offender]
 * @property {Seat} [liable]
 * @property {Partial<Record<Seat, Hand>>} [hands]
 * @property {Partial<Record<Seat, number>>} [net] Of a typed deal, as is the next.
 * @property {boolean} [dealer_stays]
 *
 * @typedef {{key: string, name: string, count: number, points: number, fan: number, tiles?: string[], at_least?: number}} Line
 *
 * @typedef {object} ScoredHand
 * @property {number} points
 * @property {number} fan
 * @property {number} rounded_points
 * @property {number} doubled
 * @property {number} score
 * @property {"counted" | "capped" | "half_limit" | "limit_fan" | "limit_hand" | "declared_limit"
 *   | "fixed_score" | "fishing"} basis
 * @property {Line[]} items
 *
 * @typedef {Partial<Record<Seat, ScoredHand>>} ReadHands Hands that were scored from their tiles.
 * @typedef {{seat: Seat, base: number, factor: number}} Share
 * @typedef {{from: Seat, to: Seat, amount: number, reason: string, shares: Share[]}} Payment
 * @typedef {{hands: Record<Seat, ScoredHand>, payments: Payment[], net: Record<Seat, number>}} Result
 *
 * @typedef {object} Progress
 * @property {number} passes How often the deal has passed on.
 * @property {number} repeats
 *
 * @typedef {object} Seating
 * @property {Seat} round_wind
 * @property {Record<Seat, string>} seats Players' ids. Like every record by seat, it has only those in play.
 * @property {string[]} [waiting] The others' ids, the next to come in first.
 * @property {Record<Seat, number>} positions Indexes into the match's players.
 *
 * @typedef {Result & Progress & Seating & DealRecord} PlayedDeal
 * @typedef {{id: string, played_at: string, entered: Deal, corrected: boolean}} DealRecord
 * @typedef {{id: string, name: string, nickname: string, label: string}} Person
 * @typedef {Person & {total: number, place: number, starter: string, credited: string, seat_label?: string}} Player
 * @typedef {{id: string, name: string}} Named
 *
 * @typedef {object} Match
 * @property {string} id
 * @property {number} version
 * @property {"playing" | "finished" | "void"} status
 * @property {null | "rounds" | "below_zero" | "time" | "players"} ended_by
 * @property {Named} table
 * @property {Named | null} season
 * @property {"shared" | "seat"} [ties] A match that an older release kept has none.
 * @property {{name: string}} ruleset
 * @property {Rules} rules
 * @property {string} started_at
 * @property {string | null} ended_at
 * @property {string | null} ends_at When the clock runs out.
 * @property {number | null} minutes The clock as it was set at the start.
 * @property {string} server_time
 * @property {Seat} round_wind
 * @property {number} passes
 * @property {number} repeats
 * @property {Record<Seat, string>} seats
 * @property {string[]} [waiting]
 * @property {boolean} [totals_typed] Whether it finished on typed totals, and not on its deals' sums.
 * @property {number[]} chairs Indexes into the players, in the first deal's line.
 * @property {Player[]} players In starting order.
 * @property {Person[]} former_players
 * @property {PlayedDeal[]} deals
 * @property {string} void_reason
 * @property {string | null} rematch
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {string} name
 * @property {{name: string}} ruleset
 * @property {Settings} settings
 * @property {boolean} players_set_caps
 * @property {boolean} is_retired
 * @property {string | null} current_match
 * @property {string | null} last_match
 */

export {};
