"""An invented news site, with a front page, a feed and as many articles as a test wants."""

from html import escape

from support import news_site
from support.browsers.articles import Story, site

NO_ICON = '<link rel="icon" href="data:,">'


def stories(label, count):
    """Distinct articles, all written in the manner of one label."""
    return [Story(row["title"], row["text"].split("\n"), "") for row in news_site.articles(label, count)]


class Outlet:
    def __init__(self, web, name):
        self.web, self.name, self.url = web, name, f"http://{name}/"
        self.links = {}

    def publish(self, html, title="Another story from the town", **serving):
        """Gives the new page's address. `serving` is as for `Web.page`."""
        url = self.web.page(html, f"{self.url}2031/05/story-{len(self.links)}", **serving)
        self.links[url] = title
        return url

    def publish_stories(self, label, count, after="", **serving):
        return [self.publish(each.page(after=after), each.title, **serving) for each in stories(label, count)]

    def front_page(self, **serving):
        teasers = "".join(
            f'<h2><a href="{url}">{escape(title)}</a></h2>' for url, title in self.links.items()
        )
        return self.web.page(site(f"<h1>Latest</h1>{teasers}", head=NO_ICON), self.url, **serving)

    def feed(self):
        """A feed of all that is published, and a front page that links to nothing else."""
        self.web.page(
            news_site.feed(self.links), f"{self.url}latest.xml", {"Content-Type": "application/rss+xml"}
        )
        announced = '<link rel="alternate" type="application/rss+xml" href="/latest.xml">'
        return self.web.page(site("<h1>Welcome</h1>", head=NO_ICON + announced), self.url)
