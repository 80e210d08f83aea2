-- A database as version 1 wrote it. Never regenerate it: it must keep opening.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE results (
    owner TEXT NOT NULL, table_id TEXT NOT NULL, game_number INTEGER NOT NULL,
    won INTEGER NOT NULL, practice INTEGER NOT NULL,
    PRIMARY KEY (owner, table_id, game_number)
);
INSERT INTO "results" VALUES('anna','0123456789abcdef',1,1,0);
CREATE TABLE seats (
    table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, owner TEXT, bot TEXT,
    PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES('0123456789abcdef',0,'Anna','anna',NULL);
INSERT INTO "seats" VALUES('0123456789abcdef',1,'Bruno',NULL,'hard');
CREATE TABLE tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, step INTEGER NOT NULL, game_number INTEGER NOT NULL,
    practice INTEGER NOT NULL, events TEXT NOT NULL, saved_at REAL NOT NULL
);
INSERT INTO "tables" VALUES('0123456789abcdef','{"format": 1, "type": "game", "seed": "0", "reshuffles": 0, "hands": ["", "5D 9S"], "drawn": null, "stock": "4C 3H 3C QH 10H 2S 6H 7C 5S 8C 6S JC 10H KC 9C JD QC 9S 6D 7S JS QC 5H 10D 10C 2H 8D 7H KC 10S 7H 2D 7S 8S 9H AH QH 9D AD QD JH JC AD 4S QS 5H 3H JK 4S 7D JK JK 8S 7D 4C 3C AS 6D 4H KD 7C 5C 10D 9D JH 5D 3D 8H AC 2D AH 10C 8D 10S QD 6C 5C 3S JD 8H AC 2H AS 6C 6H 9C 6S 2C 4D KH KS 4D 8C JS 2S 4H 5S 3D QS 3S", "phase": "game_over", "dealer": 1, "to_move": 0, "turn": {"number": 3, "taken": null, "was_opened": false, "points_laid": 0, "jokers_owed": 0}, "opened": [0], "table": ["KD KH KS JK"], "laid_by": [0], "pile": "9H 2C", "set_aside": 0, "known": ["", ""], "scoreboard": {"totals": [0, 150], "reentries": [0, 0], "active": [0], "winners": [0], "results": [{"closer": 0, "in_hand": true, "void": null, "unopened": [1], "hands": ["", "5D 9S"], "hand_points": [0, 14], "points": [0, 100], "went_out": [1], "came_back": []}]}, "rules": {"pairs": false, "jokers": 4, "dealer_gets_14": false, "bury_joker_upcard": false, "opening_points": 40, "jokers_in_opening": true, "add_on_opening_turn": true, "close_without_opening": false, "take_to_open": true, "must_play_taken": true, "joker_swap": "keep", "discard_playable": "always", "close_on_first_turn": true, "turn_limit": 400, "unopened_penalty": 100, "lone_ace_points": 11, "in_hand_doubles": false, "in_hand_bonus": 0, "round_cap": null, "limit": 101, "reentry": false, "max_reentries": null, "rounds": null}}',2,1,0,'[{"step": 1, "seat": 0, "verb": "lay", "cards": ["KD", "KH", "KS", "JK"], "target": 0}, {"step": 2, "seat": 0, "verb": "discard", "cards": ["2C"], "target": null}]',1.79817146214084744456e+09);
CREATE INDEX seats_by_owner ON seats (owner);
COMMIT;
