// Written by `python -m models.generator --only page-facts`.

export const sizes = {
  "SURFACE_RADIUS": 330.2,
  "FIFTEEN_LINE": 101.6,
  "OUTER_LINE": 304.79999999999995,
  "HOLE_RADIUS": 17.4625,
  "RAIL_RADIUS": 381.0,
  "DISC_RADIUS": 15.875,
  "DISC_HEIGHT": 9.524999999999999,
  "DITCH_DEPTH": 12.7,
  "RAIL_OUTSIDE": 393.7,
  "TABLE_Z": -27.7,
  "PULL_ROOM": 0.19,
};

export const aiming = {
  "MAX_AIM": 90.0,
  "PLACE_STEP": 1.5,
  "FINE_PLACE_STEP": 0.25,
  "AIM_STEP": 0.5,
  "FINE_AIM_STEP": 0.1,
  "STRENGTH_STEP": 0.02,
  "SPIN_STEP": 360.0,
  "MAX_SPEED": 5000.0,
  "MAX_SPIN": 3600.0,
  "STRENGTHS": [0.0, 0.06, 0.66, 0.88, 1.0],
  "SPEEDS": [250.0, 600.0, 1080.0, 2400.0, 5000.0],
  "RIM": [273.04999999999995, 409.575],
  "RIM_HALF_ANGLE": 58.0,
  "SMALLEST_GRIP": 24.0,
  "SLACK": 0.18,
  "WIDEST_PULL": 82.0,
  "FINE_GEARING": 0.2,
  "TOO_NEAR": 31.75,
};

export const stroke = {
  "RUN_UP": 50.0,
  "SHORTEST_PUSH": 20.0,
  "SLOWEST_PACE": 120.0,
  "WIDEST_LEAN": 45.0,
  "LONGEST_FIT": 0.1,
  "SHORTEST_FIT": 0.056,
  "GATHERING": 0.2,
  "READ_AT": 0.85,
  "DAWDLING": 0.15,
  "GLANCE": 0.016,
  "STOPPED_AFTER": 0.04,
  "FADING": 0.018,
  "FIT_POINTS": 33,
  "LEAN_SHARE": 0.375,
  "NATURAL_SPEED": 840.0,
  "EFFORTS": [0.001, 0.5, 1.0, 1.7, 5.5],
  "SPEEDS": [15.0, 600.0, 840.0, 1100.0, 3800.0],
  "TAPER": 3,
  "CALIBRATION_STROKES": 5,
  "PACE_LIMITS": [250.0, 8000.0],
};

export const pacing = {
  "PLAIN_RULING": 0.3,
  "STUDIED_RULING": 2.0,
  "LINING_UP": 1.3,
  "EACH_DISC": 0.4,
  "WATCHED_ROUND_PAUSE": 4.0,
  "MOVE_TIME": 0.5,
  "LATE_SKIP": 0.5,
  "LONGEST_GAP": 1.0,
};

export const marks = {
  "PENCIL": [0.16, 0.09, 0.04, 0.62],
  "TARGET": [0.86, 0.33, 0.04, 0.85],
  "FOUL": [0.82, 0.06, 0.05, 0.95],
  "STROKE": [0.04, 0.42, 0.44, 0.92],
  "FINGERTIP": [0.62, 0.9, 0.88, 0.95],
  "FINGER_RADIUS": 7.0,
  "HANDLE_RADIUS": 319.2,
  "STRENGTH_STOPS": [0.0, 0.55, 0.75, 1.0],
  "STRENGTH_COLOURS": [[0.04, 0.42, 0.44], [0.04, 0.42, 0.44], [0.8, 0.36, 0.03], [0.75, 0.07, 0.05]],
};

export const sound = {
  "LOUDEST_BLOW": 3500.0,
  "FAINTEST_BLOW": 20.0,
  "ONE_SOUND": 0.02,
  "SLIDE_STEP": 0.02,
  "STEREO_WIDTH": 0.8,
  "SOUNDS": "sounds.flac",
};

export const pictures = {
  "EYE_HEIGHT": 1500.0,
  "BOARD_SPAN": 830.0,
  "PEGS_SPAN": 320.0,
  "TABLE_SPAN": 1900.0,
  "DISC_SPAN": 36.0,
  "DISC_PIXELS": 72,
  "DISC_DIRECTIONS": 8,
  "DISC_TILTS": [0, 8, 16, 24, 36, 52, 70, 90],
};

export const limits = {
  "VERSION": 1,
  "CHAT_LENGTH": 200,
  "CHAT_KEPT": 30,
  "PING": 2.0,
  "SILENCE": 8.0,
  "MAX_NAME_LENGTH": 40,
};

export const words = {
  "CONNECTING": "Connecting\u2026",
  "RECONNECTING": "The connection is lost. Trying again\u2026",
  "OPEN_SEAT": "Open seat",
};

export const defaults = {
  "pace": 900.0,
  "volume": 0.8,
  "guide": 305.0,
  "place": {"centre": 22.5, "open": 0.0},
  "speed": {"slow": 773.3159768167213, "normal": 705.9376743027673, "fast": 631.4098510476376},
};

export const voices = {
  "disc": ["clack", 1.0],
  "peg": ["thud", 0.8],
  "hole": ["drop", 1.7],
  "surface": ["land", 1.1],
  "ditch": ["ditch", 1.2],
  "rail": ["rail", 0.9],
  "table": ["ditch", 1.0],
  "floor": ["land", 0.4],
};

export const clips = {
  "flick": [[0.0, 0.26887], [0.26887, 0.25862], [0.52748, 0.2658], [0.79329, 0.25463]],
  "clack": [[1.04791, 0.26283], [1.31075, 0.2468], [1.55755, 0.26415], [1.8217, 0.25084]],
  "thud": [[2.07254, 0.27585], [2.34839, 0.27247], [2.62086, 0.2788], [2.89966, 0.27839]],
  "drop": [[3.17805, 0.28166], [3.45971, 0.26728], [3.72698, 0.2788], [4.00578, 0.26735]],
  "land": [[4.27313, 0.26773], [4.54086, 0.26957], [4.81043, 0.27315], [5.08358, 0.28814]],
  "ditch": [[5.37172, 0.28787], [5.65959, 0.28408], [5.94367, 0.29379], [6.23746, 0.29395]],
  "rail": [[6.53141, 0.27705], [6.80846, 0.27918], [7.08764, 0.27583], [7.36347, 0.27878]],
  "slide": [[7.64224, 1.5]],
};

export const files = {
  "usual": {"look": {"finish": "maple", "place": "kitchen"}, "board": {"rail": "round", "pegs": "centre"}},
  "places": {"kitchen": {"lamp": [1000.0, -200.0, 940.0], "table": {"round": "table-round-kitchen.webp", "octagon": "table-octagon-kitchen.webp"}, "board": {"maple": {"round": "board-maple-round-kitchen.webp", "octagon": "board-maple-octagon-kitchen.webp"}, "walnut": {"round": "board-walnut-round-kitchen.webp", "octagon": "board-walnut-octagon-kitchen.webp"}, "heirloom": {"round": "board-heirloom-round-kitchen.webp", "octagon": "board-heirloom-octagon-kitchen.webp"}}, "pegs": {"centre": "pegs-centre-kitchen.webp", "open": "pegs-open-kitchen.webp"}}, "cottage": {"lamp": [640.0, 210.0, 860.0], "table": {"round": "table-round-cottage.webp", "octagon": "table-octagon-cottage.webp"}, "board": {"maple": {"round": "board-maple-round-cottage.webp", "octagon": "board-maple-octagon-cottage.webp"}, "walnut": {"round": "board-walnut-round-cottage.webp", "octagon": "board-walnut-octagon-cottage.webp"}, "heirloom": {"round": "board-heirloom-round-cottage.webp", "octagon": "board-heirloom-octagon-cottage.webp"}}, "pegs": {"centre": "pegs-centre-cottage.webp", "open": "pegs-open-cottage.webp"}}, "hall": {"lamp": [-1450.0, -560.0, 1650.0], "table": {"round": "table-round-hall.webp", "octagon": "table-octagon-hall.webp"}, "board": {"maple": {"round": "board-maple-round-hall.webp", "octagon": "board-maple-octagon-hall.webp"}, "walnut": {"round": "board-walnut-round-hall.webp", "octagon": "board-walnut-octagon-hall.webp"}, "heirloom": {"round": "board-heirloom-round-hall.webp", "octagon": "board-heirloom-octagon-hall.webp"}}, "pegs": {"centre": "pegs-centre-hall.webp", "open": "pegs-open-hall.webp"}}},
  "discs": {"cream": "disc-cream.webp", "black": "disc-black.webp", "red": "disc-red.webp", "blue": "disc-blue.webp", "yellow": "disc-yellow.webp", "purple": "disc-purple.webp"},
};

export const levels = {
  "novice": {"label": "Novice", "portrait": "Knows the shot, and often misses it."},
  "apprentice": {"label": "Apprentice", "portrait": "Makes the easy takeouts."},
  "club": {"label": "Club Player", "portrait": "Punishes a disc left in the open."},
  "expert": {"label": "Expert", "portrait": "Rolls to the middle, and sinks 20s."},
  "master": {"label": "Master", "portrait": "Has the hand of a world champion."},
};

export const refusals = {
  "unreachable": "The host cannot be reached. Check that it is still hosting, that you are on its network, and that its firewall lets the game in.",
  "replaced": "Your seat is now open in another window. Play there, or join again here.",
};

export const keys = {
  "PLACE_LEFT": {"keys": ["arrow_left"], "table": true, "replay": false, "repeats": true, "topic": "Move the disc"},
  "PLACE_RIGHT": {"keys": ["arrow_right"], "table": true, "replay": false, "repeats": true, "topic": "Move the disc"},
  "AIM_LEFT": {"keys": ["a"], "table": true, "replay": false, "repeats": true, "topic": "Aim"},
  "AIM_RIGHT": {"keys": ["d"], "table": true, "replay": false, "repeats": true, "topic": "Aim"},
  "SOFTER": {"keys": ["arrow_down"], "table": true, "replay": false, "repeats": true, "topic": "Strength"},
  "HARDER": {"keys": ["arrow_up"], "table": true, "replay": false, "repeats": true, "topic": "Strength"},
  "SPIN_LESS": {"keys": ["q"], "table": true, "replay": false, "repeats": true, "topic": "Spin"},
  "SPIN_MORE": {"keys": ["e"], "table": true, "replay": false, "repeats": true, "topic": "Spin"},
  "SHOOT": {"keys": ["space", "enter"], "table": true, "replay": false, "repeats": false, "topic": "Shoot, or skip"},
  "MENU": {"keys": ["escape"], "table": true, "replay": false, "repeats": false, "topic": "Menu, or cancel a pull"},
  "REPLAY": {"keys": ["r"], "table": true, "replay": true, "repeats": false, "topic": "Replay"},
  "UNDO": {"keys": ["u"], "table": true, "replay": false, "repeats": false, "topic": "Undo"},
  "PLAY": {"keys": ["space", "enter"], "table": false, "replay": true, "repeats": false, "topic": "Play or pause"},
  "SHOT_BACK": {"keys": ["page_up", "["], "table": false, "replay": true, "repeats": false, "topic": "Shot"},
  "SHOT_ON": {"keys": ["page_down", "]"], "table": false, "replay": true, "repeats": false, "topic": "Shot"},
  "FRAME_BACK": {"keys": ["arrow_left", ","], "table": false, "replay": true, "repeats": true, "topic": "Frame"},
  "FRAME_ON": {"keys": ["arrow_right", "."], "table": false, "replay": true, "repeats": true, "topic": "Frame"},
  "SLOW_MOTION": {"keys": ["s"], "table": false, "replay": true, "repeats": false, "topic": "Slow motion"},
  "BACK": {"keys": ["escape"], "table": false, "replay": true, "repeats": false, "topic": "Go back"},
};

export const icons = {
  "left": [{"d": "M15,5 8,12 15,19", "width": 2.2}],
  "right": [{"d": "M9,5 16,12 9,19", "width": 2.2}],
  "plus": [{"d": "M5,12 19,12", "width": 2.2}, {"d": "M12,5 12,19", "width": 2.2}],
  "minus": [{"d": "M5,12 19,12", "width": 2.2}],
  "turn-left": [{"d": "M19,20 19,13 16,9 12,8 5,8", "width": 2.2}, {"d": "M9,3.5 4.5,8 9,12.5", "width": 2.2}],
  "turn-right": [{"d": "M5,20 5,13 8,9 12,8 19,8", "width": 2.2}, {"d": "M15,3.5 19.5,8 15,12.5", "width": 2.2}],
  "play": [{"d": "M7,4 20,12 7,20", "width": 0}],
  "pause": [{"d": "M8,6 8,18", "width": 4}, {"d": "M16,6 16,18", "width": 4}],
  "next": [{"d": "M5,5 16,12 5,19", "width": 0}, {"d": "M18,6 18,18", "width": 2.2}],
  "previous": [{"d": "M19,5 8,12 19,19", "width": 0}, {"d": "M6,6 6,18", "width": 2.2}],
  "replay": [{"d": "M5.9,6.9 6.9,5.9 8,5.1 9.3,4.5 10.6,4.1 12,4 13.4,4.1 14.7,4.5 16,5.1 17.1,5.9 18.1,6.9 18.9,8 19.5,9.3 19.9,10.6 20,12 19.9,13.4 19.5,14.7 18.9,16 18.1,17.1 17.1,18.1 16,18.9 14.7,19.5 13.4,19.9 12,20 10.6,19.9 9.3,19.5 8,18.9 6.9,18.1 5.9,17.1 5.1,16", "width": 2.0}, {"d": "M2.5,3 9.5,9.5 2.5,10.5", "width": 0}, {"d": "M10,8.5 16,12 10,15.5", "width": 0}],
  "loop": [{"d": "M18.9,8 19.5,9.3 19.9,10.6 20,12 19.9,13.4 19.5,14.7 18.9,16 18.1,17.1 17.1,18.1 16,18.9 14.7,19.5 13.4,19.9 12,20 10.6,19.9 9.3,19.5 8,18.9 6.9,18.1 5.9,17.1 5.1,16 4.5,14.7 4.1,13.4 4,12 4.1,10.6 4.5,9.3 5.1,8 5.9,6.9 6.9,5.9 8,5.1 9.3,4.5 10.6,4.1 12,4", "width": 2.0}, {"d": "M11,0.5 17,4 11,8", "width": 0}],
  "undo": [{"d": "M9,4 4,9 9,14", "width": 2.2}, {"d": "M4,9 14,9", "width": 2.2}, {"d": "M14,9 15,9.1 15.9,9.3 16.8,9.7 17.5,10.3 18.2,11 18.8,11.8 19.2,12.6 19.4,13.5 19.5,14.5 19.4,15.5 19.2,16.4 18.8,17.2 18.2,18 17.5,18.7 16.8,19.3 15.9,19.7 15,19.9 14,20", "width": 2.0}, {"d": "M14,20 8,20", "width": 2.2}],
  "menu": [{"d": "M4,6 20,6", "width": 2.2}, {"d": "M4,12 20,12", "width": 2.2}, {"d": "M4,18 20,18", "width": 2.2}],
  "target": [{"d": "M19,12 18.9,13.2 18.6,14.4 18.1,15.5 17.4,16.5 16.5,17.4 15.5,18.1 14.4,18.6 13.2,18.9 12,19 10.8,18.9 9.6,18.6 8.5,18.1 7.5,17.4 6.6,16.5 5.9,15.5 5.4,14.4 5.1,13.2 5,12 5.1,10.8 5.4,9.6 5.9,8.5 6.6,7.5 7.5,6.6 8.5,5.9 9.6,5.4 10.8,5.1 12,5 13.2,5.1 14.4,5.4 15.5,5.9 16.5,6.6 17.4,7.5 18.1,8.5 18.6,9.6 18.9,10.8 19,12", "width": 2.0}, {"d": "M14,12 14,12.3 13.9,12.7 13.7,13 13.5,13.3 13.3,13.5 13,13.7 12.7,13.9 12.3,14 12,14 11.7,14 11.3,13.9 11,13.7 10.7,13.5 10.5,13.3 10.3,13 10.1,12.7 10,12.3 10,12 10,11.7 10.1,11.3 10.3,11 10.5,10.7 10.7,10.5 11,10.3 11.3,10.1 11.7,10 12,10 12.3,10 12.7,10.1 13,10.3 13.3,10.5 13.5,10.7 13.7,11 13.9,11.3 14,11.7 14,12", "width": 0}, {"d": "M12,2 12,6", "width": 2.2}, {"d": "M12,18 12,22", "width": 2.2}, {"d": "M2,12 6,12", "width": 2.2}, {"d": "M18,12 22,12", "width": 2.2}],
  "hammer": [{"d": "M4,20 14,10", "width": 3}, {"d": "M8,6.5 13,1.5 22.5,11 17.5,16", "width": 0}],
  "lock": [{"d": "M5,11 19,11 19,21 5,21", "width": 0}, {"d": "M7.5,8 7.6,7.2 7.8,6.5 8.1,5.8 8.6,5.1 9.1,4.6 9.7,4.1 10.5,3.8 11.2,3.6 12,3.5 12.8,3.6 13.5,3.8 14.2,4.1 14.9,4.6 15.4,5.1 15.9,5.7 16.2,6.5 16.4,7.2 16.5,8", "width": 2.0}, {"d": "M7.5,8 7.5,11", "width": 2.2}, {"d": "M16.5,8 16.5,11", "width": 2.2}],
  "tick": [{"d": "M4,13 9.5,18.5 20,6", "width": 2.2}],
  "cross": [{"d": "M6,6 18,18", "width": 2.2}, {"d": "M18,6 6,18", "width": 2.2}],
};
