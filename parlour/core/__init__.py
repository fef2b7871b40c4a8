"""What every other package stands on: transactions, refusals, limits and registries."""
