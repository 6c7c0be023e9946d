"""What a running server does unasked: it keeps in step with the team, and assesses imported leads."""

import logging
import threading
import time
from contextlib import suppress

from winnow.errors import WinnowError
from winnow_evidence.assessor import Assessor
from winnow_evidence.flags.assessing import assess_some
from winnow_evidence.flags.team.folder import TeamFolder

PAUSE_SECONDS = 2


def start_upkeep(assessor: Assessor, team: TeamFolder) -> None:
    threading.Thread(target=_keep_up, args=[assessor, team], daemon=True, name="flags").start()


def _keep_up(assessor: Assessor, team: TeamFolder) -> None:
    idle_at = None  # The store's stamp when it last had no team and no leads waiting.
    while True:
        time.sleep(PAUSE_SECONDS)
        stamp = assessor.flags.database.stamp()
        if stamp is None or stamp == idle_at:
            continue
        try:
            with suppress(WinnowError):  # The team's status tells of it.
                team.sync()
            deadline = time.monotonic() + 5 * PAUSE_SECONDS
            while (assessed := assess_some(assessor)) and time.monotonic() < deadline:
                pass
            if not assessed and not team.status().folder:
                idle_at = stamp
        except WinnowError:
            idle_at = stamp  # The store can't be used, which the next request for it will say.
        except Exception as error:  # Its message may quote a flag, so only its kind is logged.
            logging.getLogger(__name__).error("%s while syncing or assessing flags", type(error).__name__)
