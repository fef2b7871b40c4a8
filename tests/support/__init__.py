"""Real parts for the tests: servers, browsers, PostgreSQL and Redis. `plugin` hands them to pytest."""
