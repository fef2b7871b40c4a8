"""The routes of leagues, one module for each resource."""
