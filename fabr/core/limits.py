"""The stated limits. docs/settings.md lists them for users."""

TITLE_CHARS = 1_000
RECORD_BYTES = 1_000_000
FRONTMATTER_CHARS = 64_000
FRONTMATTER_DEPTH = 20
RULES_BYTES = 100_000
ANSWER_CHARS = 20_000

FILE_BYTES = 20_000_000
PAGE_CHARS = 40_000
PAGE_ENTRIES = 300
PAGE_MATCHES = 100
SEARCH_SECONDS = 20
CHANGES_PER_CALL = 10_000
CALLS_PER_TURN = 200

MODEL_CALL_SECONDS = 3_600
TURNS = 2_000
REPAIRS = 2

KEPT_DAYS = 30
EDITOR_GAP_SECONDS = 1  # For how long an editor that is saving may leave no file at the name.
TYPING_SECONDS = 3  # A record that has not changed for this long is no longer being typed in.
