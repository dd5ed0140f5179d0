"""Installing a project's packages, in a sandbox that has the proxy and none of the source."""
