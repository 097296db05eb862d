"""A package, so that Playwright, which holds an event loop, stops before other tests run."""
