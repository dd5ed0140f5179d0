"""FABR_HOME: old file versions, settings, keys and the data bank. Only this and the ledger give authority."""
