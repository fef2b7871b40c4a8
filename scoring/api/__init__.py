"""The scoring API, one module a resource."""
