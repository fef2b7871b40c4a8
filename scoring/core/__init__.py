"""The little that the engine and the ledger both need: the winds, and the base class of their errors."""
