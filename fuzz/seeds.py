"""The inputs from which the fuzzer starts, for each target."""

import json

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from doorprize.games.catalogue import GAMES
from doorprize.hall.table import chance
from fuzz import targets
from tests.support.games import ORDERED
from tests.support.push import CURVE, encoded


def _record_of(game, players, moves, **more):
    proof = {"secret": targets.SECRET.hex(), "commitment": chance.commitment(targets.SECRET)}
    return json.dumps({"format": 1, "game": game, "players": players, "moves": moves, **proof, **more})


def _whole_sprint():
    """List the moves of a sprint in which every turn is banked at once, as a challenge's link has them."""
    game = GAMES["greed-sprint"].unplayed()
    while not game.over:
        game.submit(["throw"], targets.SECRET)
        if game.state.dice:
            single = next((face for face in (1, 5) if face in game.state.dice), None)
            triple = max(game.state.dice, key=game.state.dice.count)
            game.submit([f"keep {single or str(triple) * 3}", "bank"], targets.SECRET)
    return game.moves


SPRINT = _whole_sprint()
SPRINT_WITHOUT_DICE = ["throw" if move.startswith("throw") else move for move in SPRINT]
PAD = [
    *("total 550", "bust", "throw 124445", "keep 14445", "bank", "fix 1 0 600", "undo", "redo", "add Di"),
    *(
        "write -75",
        "rename 1 Bob",
        "order 2 1 0 3",
        "skip",
        "resign 1",
        "rejoin 1",
        "target 700",
        "checks off",
    ),
    *("fix 1 1 none", "total 900", "end", "resume", "discard"),
]
# The public key is the first point of the curve, for which the private key is 1.
PUSH_KEYS = (
    encoded(
        ec.derive_private_key(1, CURVE)
        .public_key()
        .public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )
    + "\n"
    + encoded(bytes(16))
)

SEEDS = {
    targets.keys: ["\x1b[A\x1bOP\x1b[<0;5;3M\x1b[5~\r\n"],
    targets.telnet: ["a"],
    targets.drop_files: [
        "1\n" * 19 + "GR\n" + "1\n" * 32,
        "1.0\nsocket\n5\nA\n1\n80\n24\nY\nN\n\n2026-01-15T20:42:00Z" + "\n" * 9,
    ],
    targets.moves: ["throw 111234\nkeep 111\nbank\nopen A\nguess 12345\nresign 0", "\n".join(SPRINT)],
    targets.pad_moves: ["\n".join(PAD), "total 9000\ntotal 500\nbust\ntotal 1500\nfix 1 0 bust\nundo\nbust"],
    targets.pad_total: ["50+100+150", "1,500", "10 000", "-500", "50,100,150", "bust", "1 2 4 4 4 5", "none"],
    targets.record: [
        _record_of("greed", ["A", "B"], ["throw 111234"], rules={"target": 500}),
        _record_of("concentration", ["A"], [ORDERED]),
        _record_of(
            "concentration-race", ["A", "B"], [ORDERED, "open A", "open C", "guess 12345", "resign 1"]
        ),
        _record_of("greed", ["A", "B", "C", "Di"], PAD, latecomers=1, opponents=[None, "steady", None, None]),
        _record_of("greed-sprint", ["A"], SPRINT, forfeits={"0": "time"}),
    ],
    targets.toml: [
        'base = "farkle"\ntarget = "4,000"\nfour_alike = "2x"',
        'time_zone = "UTC"\n[server]\nweb = 1\nidle_minutes = 2.5\nproxies = ["::1"]',
        'talk = false\n[server]\npush_services = ["push.example.org:8443"]\npublic_url = "https://example.org"',
    ],
    targets.link: ["https://example.org/rules?base=zilch&four_alike=%2B100&piggyback=true"],
    targets.message: ['{"key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI' + "A" * 43 + '"}', '{"key": 12}'],
    targets.dialogs: [
        "/\n-\n\n/\ngreed\n\n.\nthrow\n\n.\nall,bank\nseen=1\n\n/history?before=9\n-\n\n/waiting\n-",
        "/greed?rules=dice%3D5\nadd\nplayer2=person\nname2=Bo\n\n.\nremove 2\nplayer2=steady\nplayer3=casual"
        "\n\n/race\nplay\nplayer2=sharp\n\n.\nopen A\nseen=1",
        "/invite\nplay\ngame=greed\nwhere=apart\nplayer2=anyone\nplayer3=classic\ndays=3\nname1=Ann"
        "\n\n.\n-\n\n.\nstart\n\n.\ncancel\n\n/join\njoin\ncode=BCDFGH\n\n/watch/BCDFGHJKLM\n-",
        "/pad\nplay\nname1=Ann\nname2=Bo\nrules=farkle\n\n.\nentry 550\n\n.\nundo\nseen=1",
        "/pad\nplay\nname1=Ann\nname2=Bo\ntarget=75\nfamily=Us\n\n.\nadd Cy,skip,fix 1 0 bust,order 2 1,end,yes"
        "\n\n/sheet/player?game=1&seat=1\nsave\nname=Di\nplays=1\n\n/pad\nfamily-1\n\n/family/forget?family=1\nforget",
        "/rules?base=zilch\nkeep\ntarget=500\nfour_alike=2x\nname=Ours\nthrow=111234\n\n.\nforget\nfrom=Ours"
        "\n\n/rules/change\nplay\ndice=5\n\n/rules\nopen\nfile=dGFyZ2V0ID0gNTAw\n\n/rules/share?dice=5\n-"
        "\n\n/rules/open\nopen\nsource=dice=5",
        "/account/name\nregister\nname=Ann\npassword=a long secret\n\n/account/key\nadd\nkey=ssh-ed25519 AAAA"
        "\n\n/account\nout\n\n/account/code\ncome-back\ncode=BCDFGH",
        "/practice?first=bank\n-\n\n/practice\ndigits\n\n.\nguess 12345\n\n/scores/statistics\n-"
        "\n\n/help/farkle\n-\n\n/solving?kind=greed&rules=target%3D500\n-",
        "/sprint\nplay\n\n.\nthrow\n\n.\nresign,yes\nseen=1\n\n/today\n-\n\n/news\n-\n\n/people\nhide"
        "\n\n/versus/1\n-\n\n/messages/1\nmute\n\n/pause/1\n1\n\n/invite/sprint?with=anyone\nplay",
    ],
    targets.typed_lines: [
        "greed steady farkle\r\rall throw\r1 5 bank\rhint\ryes\rgive up\ryes\rreview\rquit\rhistory 1\r",
        "race\ra b\r12345\rchart\rboard\rquit\rrules\ropen\rdice=5\rtarget 500\rsingles\rkeep Ours\rtry 155\r",
        "greed options\radd\rplayer 2 perfect\rchange\r\rtutor\r\rquit\rpractice\rdigits\r12345\r",
        "people\rtheir name Bo\rdays 7\r\rcode\rBCDFGH\rquit\rback\rscores\rmonth\rback\rgreed dice=5\r",
    ],
    targets.full_screen: [
        "g\r\r \ne\n\r\nh\ny\n.\ng\ny\nv\nq\ns\n",
        "c\r\rab\n12345\rz\n!\n.\nq\nh\r\r",
        "o\t\t5000\r\x1b[A \x1b[B \x1b[B\x1b[B\x1b[<0;45;23M\r",
        "p\x1b[C\x1b[B\x1b[C\tBo\x1b[<0;30;9M\r",
    ],
    targets.pad_at_a_terminal: [
        "550\r50+100 150\ry\rbust\rfix 1 Bo Peep 600\rundo\rredo\radd Di\rrename Di to Diana\rorder Bo, Ann\r",
        "124445\r1 5 throw\r2346\rhint 155 500\rremove Bo\ry\rtarget 75\rchecks off\rsheet\rsave\rend\ry\rplay on\r",
        "550\rx\rc\x1b[A\x1b[D\r700\ru\rr\r\x1b[<0;20;6M\r-\r\x1b\r\x1b[B\r",
    ],
    targets.talk_at_a_terminal: [
        "say Good luck!\rmessages\rmute\rpause\r1\rtalk off\r\rall bank\rgive up\ryes\rsay Again?\r",
        "/Hello\x7f\x1b[A\r\x1b[200~pasted\x1b[201~\r\x1b\r",
    ],
    targets.site_requests: [
        'POST games/{id}/press {"seen": 0, "intents": ["entry 550"]}\nGET games/{id}/sheet?first=1&last=9'
        "\nGET games/{id}/sheet-to-keep\nGET games/{id}/record\nGET games/{id}/frame?seen=0",
        'POST games/{id}/press {"seen": 0, "intents": ["total 600", "fix 1 0 700", "cell 1 0", "end", "yes"]}'
        '\nGET games/{id}/review\nGET games/{id}/check\nPOST games/{id}/say {"text": "Hi"}',
        'GET me\nGET qr?text=a\nGET study/concentration\nPOST dialog {"address": "/versus?of=AAAA", "values": {}}',
    ],
    targets.challenge_link: [
        json.dumps(["greed-sprint", [["Bo", SPRINT_WITHOUT_DICE], ["Cy", ["throw", "resign 0"]]]]),
        json.dumps(["greed-sprint", [["Bo", ["resign 0"]]]]),
    ],
    targets.push_subscription: [
        f"https://{targets.OWN_PUSH_SERVICE}/send/a%2Fb?c=d\n{PUSH_KEYS}",
        "https://a.notify.windows.com/w/?token=a",
    ],
    targets.family_name: ["The Smiths", "", "Mu\u0308ller |07\U0001f468\u200d\U0001f467"],
    targets.talk: ["Good luck!", "\x1b[2J|07骰子 \U0001f3f4\U000e0067\U000e007f e\u0301\u202e\n@X0F"],
    targets.name: ["\x1b[31m骰子 Rene\u0301e |07"],
}
