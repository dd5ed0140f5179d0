"""Private state: the ledger, old file versions and settings. Only this gives authority."""
