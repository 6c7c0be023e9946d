"""What people call the columns of a table of articles, the likeliest name first."""

TEXT = (
    *("text", "full_text", "article_text", "body_text", "body", "content"),
    *("article_body", "article_content", "main_text", "article"),
)
TITLE = ("title", "headline", "article_title")
URL = ("url", "link", "article_url", "news_url", "article_link")
