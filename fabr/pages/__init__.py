"""Pages: their files, data, approvals, scripts, thumbnails and published copies. It knows nothing of Temporal."""
