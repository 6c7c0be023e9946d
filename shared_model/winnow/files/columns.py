"""What people call the columns of a table of articles."""

TEXT = ("text", "body", "content", "article", "article_text", "body_text", "full_text")
TITLE = ("title", "headline")
URL = ("url", "link", "article_url", "news_url")
