"""Players count their hands at once, each on their own phone. Nothing here is in the ledger."""
