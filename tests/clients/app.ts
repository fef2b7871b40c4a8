/** A small app on the generated types. `schema.ts` is made by the test, which then compiles and runs this. */
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Match = components["schemas"]["Match"];
type Problem = components["schemas"]["Problem"];

function ok<Data>({ data, error }: { data?: Data; error?: Problem }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

export async function play(baseUrl: string, token: string) {
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Token ${token}` } });
  const since = ok(await api.GET("/api/v1/changes/")).cursor;

  const table = ok(await api.POST("/api/v1/tables/", { body: { name: "Window", preset: "shanghai" } }));
  const players: string[] = [];
  for (const name of "ABCD") players.push(ok(await api.POST("/api/v1/players/", { body: { name } })).id);
  const match: Match = ok(await api.POST("/api/v1/matches/", { body: { table: table.id, players } }));

  const deal = { outcome: "ron", winner: "S", discarder: "N", hands: { S: { points: 42, fan: 2 } } } as const;
  const preview = ok(await api.POST("/api/v1/score/", { body: deal }));
  const save = () =>
    api.POST("/api/v1/matches/{id}/deals/", {
      params: { path: { id: match.id }, query: { omit: "rules" } },
      body: { id: crypto.randomUUID(), version: match.version, ...deal },
    });
  const saved = ok(await save());
  const { error } = await save();

  // @ts-expect-error: there is no such outcome.
  const misspelt = await api.POST("/api/v1/score/", { body: { outcome: "win" } });
  const changes = ok(await api.GET("/api/v1/changes/", { params: { query: { since } } }));
  return {
    won: [preview.net.S, saved.deals[0].net.S],
    present: error && "match" in error ? error.match?.version : undefined,
    refused: Object.keys(misspelt.error?.errors ?? {}),
    changed: [...new Set(changes.results.map((change) => change.kind))].sort(),
  };
}
