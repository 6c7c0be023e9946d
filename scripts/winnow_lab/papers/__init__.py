"""Four published systems, run as their papers ran them. Each has `reproduce(run)` and `DEPARTURES`."""

PAPERS = ("aslam", "confake", "jiang", "rezaei")
