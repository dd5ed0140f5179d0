"""The text of Word, PowerPoint and OpenDocument files.

It is read from their XML, because each library drops something that changes the meaning, such as a tick, a clause's
number or the line through a price. `text.py` is the way in."""
