"""A season's standings, matches and deals, for spreadsheets and group chats."""
