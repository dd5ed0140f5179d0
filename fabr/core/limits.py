"""The stated limits. docs/settings.md lists them for users."""

TITLE_CHARS = 1_000
RECORD_BYTES = 1_000_000
FRONTMATTER_CHARS = 64_000
FRONTMATTER_DEPTH = 20
RULES_BYTES = 100_000
ANSWER_CHARS = 20_000
REQUEST_BYTES = 5_000_000
MEDIA_BYTES = 50_000_000
SHOWN_BYTES = 1_000_000

FILE_BYTES = 20_000_000
OUTPUT_BYTES = 2**31  # Of one file that a command makes.
SCANNED_BYTES = 250_000_000  # Of a file that is searched for keys before a command reads it.
HIDDEN_IN_A_BOUND_TREE = 500
PAGE_CHARS = 40_000
PAGE_ENTRIES = 300
PAGE_MATCHES = 100
SEARCH_SECONDS = 20
COMMITTED_BYTES = 100_000_000
CHANGES_PER_CALL = 10_000
GRANT_CHARS = 10_000
HITS = 20  # The most that the grant for one search may cover.
OWN_ADDRESSES = 100  # Offered with one plan.
CALLS_PER_TURN = 200
ADDED_TODOS = 100  # By the agent, under one approval.
ADDED_NOTES_CHARS = 2_000

MODEL_CALL_ATTEMPTS = 5
MODEL_CALL_SECONDS = 3_600
DRAIN_SECONDS = 720  # For a process that stops. The longest outside call or page script takes 11 minutes.
TURNS = 2_000
REPAIRS = 2
QUESTION_TURNS = 20
QUESTION_OUTAGE_SECONDS = 3_600

FILES_IN_A_JOB = 20_000
CHILDREN_AT_ONCE = 16
CHARS_IN_A_PART = 100_000
TRIES_FOR_A_FILE = 3
CHILD_TURNS = 6
CHILD_CALLS_PER_TURN = 5

HTML_BYTES = 5_000_000
SCRIPT_BYTES = 200_000
STORE_BYTES = 20_000_000

NOTE_BYTES = 2_000_000

STATED_LOG_BYTES = 50_000_000
REMEMBERED_CHARS = 100_000
RECALLED_ENTRIES = 40
RECALLED_CHARS = 12_000

DAY_SECONDS = 86_400
KEPT_DAYS = 30
TRANSCRIPT_DAYS = 90
HISTORY_DAYS = 30
KEPT_REFRESHES = 20  # The histories of a workspace's latest refreshes.
LOG_DAYS = 90
LOG_BYTES = 2_000_000
LOCK_DAYS = 1

EDITOR_GAP_SECONDS = 1  # For how long an editor that is saving may leave no file at the name.
TYPING_SECONDS = 3  # A record that has not changed for this long is no longer being typed in.
