"""The basics that every other package uses: transactions, refusals, rate limits and registries."""
