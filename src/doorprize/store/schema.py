"""The schema, as the steps that build it. A database's version is the number of steps it has taken.

A released step is never edited: add another.
"""

APPLICATION_ID = 0x44505A45  # "DPZE"

MIGRATIONS = [
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        realm TEXT NOT NULL,  -- local, door or server
        name TEXT NOT NULL,
        key TEXT,  -- the name as it is compared; NULL for a guest
        password TEXT,  -- an Argon2 hash
        banned INTEGER NOT NULL DEFAULT 0,
        UNIQUE (realm, key)
    );
    CREATE TABLE preferences (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, name)
    ) WITHOUT ROWID;
    CREATE TABLE credentials (
        kind TEXT NOT NULL,  -- cookie (its hash) or key (SSH, public)
        value TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (kind, value, player)
    ) WITHOUT ROWID;
    CREATE INDEX credentials_by_player ON credentials (player);

    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        rules TEXT NOT NULL,  -- JSON with every rule spelt out; empty for Concentration
        slot TEXT NOT NULL,  -- what was asked for: asking again resumes this game
        daily TEXT,  -- the date of a daily board
        unranked TEXT NOT NULL,  -- why; empty if ranked
        coached INTEGER NOT NULL,
        started TEXT NOT NULL,  -- ISO 8601, in the installation's time zone
        ended TEXT
    );
    CREATE TABLE secrets (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, secret BLOB NOT NULL);
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        program TEXT,
        open INTEGER NOT NULL DEFAULT 1,  -- until the game ends; it is here to be indexed
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player, game);
    CREATE INDEX open_seats ON seats (player, game) WHERE open;
    CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;

    -- The rest follows from finished games, and is kept so that tables need not replay them.
    CREATE TABLE results (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        board TEXT NOT NULL,  -- an opponent, people, concentration or daily
        month TEXT NOT NULL,
        ranked INTEGER NOT NULL,
        won REAL NOT NULL,  -- 1, 0.5 or 0
        score INTEGER,
        length INTEGER,  -- of a win: turns in Greed, tries in Concentration
        best_turn INTEGER,
        error REAL,  -- chance given away
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_game ON results (game);
    CREATE TABLE tallies (
        period TEXT NOT NULL,  -- a month, or all
        board TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        played INTEGER NOT NULL,
        won REAL NOT NULL,
        score INTEGER,
        length INTEGER,
        best_turn INTEGER,
        PRIMARY KEY (period, board, player)
    ) WITHOUT ROWID;
    CREATE INDEX tallies_by_player ON tallies (player);
    CREATE TABLE faces (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        computer INTEGER NOT NULL,  -- thrown by the computer against this player
        face INTEGER NOT NULL,
        thrown INTEGER NOT NULL,
        PRIMARY KEY (player, computer, face)
    ) WITHOUT ROWID
    """,
    # A game's terms, filled in from `slot` and each player's preferences. `Terms` says what they mean.
    """
    ALTER TABLE games ADD COLUMN aids TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN chance TEXT NOT NULL DEFAULT 'secret';
    ALTER TABLE games ADD COLUMN watchers TEXT NOT NULL DEFAULT 'keeper';
    UPDATE games SET chance = 'seed' WHERE slot LIKE '% %' AND slot NOT LIKE '% None';
    UPDATE games SET chance = 'day', watchers = 'players' WHERE daily IS NOT NULL;
    UPDATE games SET aids = CASE kind WHEN 'concentration' THEN 'hint' ELSE (
        SELECT coalesce(group_concat(preferences.name, ' '), '') FROM seats JOIN preferences USING (player)
        WHERE game = games.id AND preferences.name IN ('meter', 'tutor') AND value = 'on'
    ) END WHERE coached AND ended IS NULL;
    ALTER TABLE games RENAME COLUMN slot TO clock;
    UPDATE games SET clock = 'none' WHERE clock <> 'live';
    UPDATE preferences SET value = CASE value WHEN '' THEN '0' ELSE '1' END,
        name = CASE name WHEN 'second' THEN 'greed starter' ELSE 'greed starter among friends' END
    WHERE name IN ('second', 'second against a friend')
    """,
    # What people wait for: invitations, deadlines, and why a seat was forfeited.
    """
    ALTER TABLE games ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN deadline REAL;
    ALTER TABLE games ADD COLUMN link TEXT;
    CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
    CREATE UNIQUE INDEX games_by_link ON games (link) WHERE link IS NOT NULL;
    ALTER TABLE seats ADD COLUMN sat INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE seats ADD COLUMN told INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE seats ADD COLUMN forfeit TEXT NOT NULL DEFAULT '';
    CREATE INDEX untold_seats ON seats (player) WHERE NOT told;
    CREATE TABLE invitations (
        code TEXT PRIMARY KEY,
        host INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        rules TEXT NOT NULL,
        days INTEGER NOT NULL,
        expires REAL NOT NULL,
        follows INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
        game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
        closed TEXT NOT NULL
    );
    CREATE INDEX invitations_by_host ON invitations (host);
    CREATE INDEX invitations_by_age ON invitations (expires);
    CREATE TABLE invited (
        code TEXT NOT NULL REFERENCES invitations ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        program TEXT,
        agreed INTEGER NOT NULL,
        PRIMARY KEY (code, seat)
    ) WITHOUT ROWID;
    CREATE INDEX invited_by_player ON invited (player)
    """,
    # Each result's measure of skill, which is NULL until the game is reviewed, and positions to practise.
    """
    ALTER TABLE results ADD COLUMN skill TEXT;
    CREATE TABLE puzzles (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        item TEXT NOT NULL,
        cost REAL NOT NULL,
        due TEXT NOT NULL,
        PRIMARY KEY (player, kind, item)
    ) WITHOUT ROWID;
    UPDATE preferences SET name = 'greed ' || name WHERE name IN ('opponent', 'rules')
    """,
    """
    CREATE TABLE rulesets (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,  -- as a link
        saved TEXT NOT NULL,
        PRIMARY KEY (player, kind, name)
    ) WITHOUT ROWID
    """,
    # When each realm was last open, when each guest last came, and whose move a game between people waits for.
    """
    CREATE TABLE realms (name TEXT PRIMARY KEY, last_open REAL NOT NULL) WITHOUT ROWID;
    ALTER TABLE players ADD COLUMN visited REAL;
    UPDATE players SET visited = strftime('%s', 'now') WHERE key IS NULL;
    ALTER TABLE games ADD COLUMN mover INTEGER;
    ALTER TABLE games ADD COLUMN reprieved INTEGER NOT NULL DEFAULT 0
    """,
    # A measure of skill names the opponents that it compares the player with. An older one was against these six.
    """
    UPDATE results SET skill =
        '[["beginner", "cautious", "casual", "steady", "classic", "perfect"], ' || substr(skill, 2)
    WHERE skill LIKE '[%'
    """,
    # Families, and how their games on the score pad stand. An older pad is `noted` once it has been replayed.
    """
    CREATE TABLE families (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,  -- empty if it goes by the names of its players
        model INTEGER REFERENCES games ON DELETE SET NULL,  -- the game whose first players and rules are its own
        target INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX families_by_player ON families (player);
    CREATE INDEX families_by_model ON families (model);
    CREATE TABLE pads (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        family INTEGER REFERENCES families ON DELETE SET NULL,
        noted INTEGER NOT NULL DEFAULT 0,
        target INTEGER NOT NULL DEFAULT 0,
        checks_totals INTEGER NOT NULL DEFAULT 1,
        discarded INTEGER NOT NULL DEFAULT 0,
        next_game INTEGER  -- that Play again led to
    );
    CREATE INDEX pads_by_family ON pads (family, game);
    CREATE INDEX pads_to_note ON pads (game) WHERE NOT noted;
    INSERT INTO pads (game) SELECT id FROM games WHERE chance = 'typed';
    CREATE TABLE pad_players (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL,  -- in the order of play
        name TEXT NOT NULL,
        key TEXT NOT NULL,  -- the name as it is compared
        first_key TEXT NOT NULL,  -- the same, before any renaming
        program TEXT,
        has_left INTEGER NOT NULL,
        place INTEGER,  -- NULL unless the game was played to an end, as are the rest
        score INTEGER,
        turns INTEGER,
        best_turn INTEGER,
        PRIMARY KEY (game, position)
    ) WITHOUT ROWID
    """,
    # Who has played whom, what they say, the news, pauses, alerts to browsers, and seasons.
    """
    ALTER TABLE players ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN on_until REAL NOT NULL DEFAULT 0;
    UPDATE players SET visited = (
        SELECT strftime('%s', started) FROM games
        WHERE id = (SELECT max(game) FROM seats WHERE player = players.id)
    ) WHERE key IS NOT NULL;
    CREATE INDEX players_by_visit ON players (realm, visited) WHERE key IS NOT NULL;
    CREATE TABLE meetings (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        rival INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        rivals_game INTEGER NOT NULL,  -- the same, except in a contest, where each has a game of their own
        PRIMARY KEY (player, rival, game)
    ) WITHOUT ROWID;
    CREATE INDEX meetings_by_rival ON meetings (rival);
    CREATE INDEX meetings_by_game ON meetings (game);
    INSERT OR IGNORE INTO meetings SELECT own.player, other.player, games.id, games.id
    FROM games CROSS JOIN seats AS own ON own.game = games.id CROSS JOIN seats AS other ON other.game = games.id
    WHERE clock <> 'none' AND own.player <> other.player;
    CREATE TABLE blocks (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        blocked INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,  -- by which a guest was known to the player
        PRIMARY KEY (player, blocked)
    ) WITHOUT ROWID;
    CREATE INDEX blocks_by_blocked ON blocks (blocked);

    ALTER TABLE invitations ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX public_invitations ON invitations (expires) WHERE public AND game IS NULL AND closed = '';
    ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN handovers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN paused_until REAL NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN said INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN pause_days INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX seats_with_unread_talk ON seats (player) WHERE unread;
    CREATE TABLE talk (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        text TEXT NOT NULL,
        said REAL NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE news (
        id INTEGER PRIMARY KEY,
        realm TEXT NOT NULL,
        day TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        record TEXT NOT NULL,  -- the figure of its result that was a record; empty if the news is who won
        importance INTEGER NOT NULL
    );
    CREATE INDEX news_by_day ON news (realm, day, importance);
    CREATE INDEX news_by_game ON news (game);

    CREATE TABLE subscriptions (
        endpoint TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        cookie TEXT NOT NULL,  -- its hash, as in credentials
        public_key TEXT NOT NULL,
        secret TEXT NOT NULL,
        not_before REAL NOT NULL DEFAULT 0  -- when the push service will take messages again
    );
    CREATE INDEX subscriptions_by_player ON subscriptions (player);
    CREATE TABLE alerted (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        token TEXT NOT NULL,  -- the occasion that has been dealt with
        at REAL NOT NULL,
        PRIMARY KEY (player, token)
    ) WITHOUT ROWID;

    ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE seasons (
        realm TEXT NOT NULL,
        number INTEGER NOT NULL,
        ended TEXT NOT NULL,
        PRIMARY KEY (realm, number)
    ) WITHOUT ROWID
    """,
    # Contests on the same dice, players' feats, and the opponents' lines that each player has heard.
    """
    ALTER TABLE games ADD COLUMN contest INTEGER;
    ALTER TABLE games ADD COLUMN withheld_until REAL NOT NULL DEFAULT 0;
    CREATE INDEX games_by_contest ON games (contest) WHERE contest IS NOT NULL;
    ALTER TABLE invitations ADD COLUMN contest INTEGER;
    CREATE INDEX invitations_by_contest ON invitations (contest) WHERE contest IS NOT NULL;

    CREATE INDEX wins ON results (player, board) WHERE won = 1;
    CREATE TABLE feats (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  -- the first in which it was done
        PRIMARY KEY (player, name)
    ) WITHOUT ROWID;
    CREATE INDEX feats_by_game ON feats (game);
    CREATE TABLE feats_to_look_for (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
    CREATE INDEX feats_to_look_for_by_game ON feats_to_look_for (game);
    INSERT INTO feats_to_look_for SELECT player, game FROM results;

    CREATE TABLE heard (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        before TEXT NOT NULL,  -- the lines that its player had heard lately, when it began
        during TEXT NOT NULL DEFAULT ''
    )
    """,
]
