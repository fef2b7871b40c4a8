"""From a sheet that has been read to results in a season: plan, preview, store, take back."""
