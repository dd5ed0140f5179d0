"""What lives in the person's folders: records and rules."""
