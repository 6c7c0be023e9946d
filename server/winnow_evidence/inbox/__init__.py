"""The Inbox: claims found in many articles, grouped, ranked, and waiting to be flagged or dismissed."""
