"""A server with loaded dice and seeded games. It is forked from a process that has done the slow part of starting."""

import os

from tests.support import rigged, seeded
from tests.support.process import until
from tests.support.server import FORKS, RiggedServer

FORKS.set_forkserver_preload([__name__, "tests.support.warmed_up"])


def _serve(environment, log, starts):
    seeded.seed_games(f"server {starts}")
    rigged.serve(environment, log)


class QuickServer(RiggedServer):
    def start(self):
        self.log.touch()
        starts = self.log.read_text().count(self.url)
        self.process = FORKS.Process(target=_serve, args=(dict(os.environ), self.log, starts))
        self.process.start()
        until(lambda: self.log.read_text().count(self.url) > starts, self.log.read_text)
