"""The one reader of what people type: its tokens, a cursor over them, and words, numbers and dates."""
