"""The introduction to the served API reference. The settings import this, so it imports nothing."""

INTRODUCTION = """\
- **Sign in** at `auth/login/`, and send `Authorization: Token …`. To try routes here, give *Authorize*
  the word `Token`, a space and your token.
- **Lists** are `{"results", "next"}`. Follow `next` until it is null.
- **Errors** are RFC 9457 problems. Branch on `code`, and show `detail`, which follows `Accept-Language`.
- **A write to a match** carries an `id`, a UUID that you make, and the `version` that you last saw. If no
  answer comes, send the same body again: it is stored once. 409 `stale_version` brings the present `match`.
- **To keep a copy**, take a cursor from `changes/`, read the lists with `?order=id`, then poll `changes/`.
- **Seats** are the winds of a deal, `E S W N`, and `E` deals. `score/` scores a deal with no token.
"""
# The reference lists these tags first, in the order in which a new client needs them.
FIRST_TAGS = ("auth", "me", "score", "players", "tables", "matches", "leagues", "seasons", "games")
