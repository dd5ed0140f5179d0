"""Pages: their files, data, approvals, scripts, posters and published copies. It knows nothing of Temporal."""
