"""What each opponent says. `occasions.py` finds the moments, and `talk.py` chooses among the lines."""

from functools import cache
from typing import Literal

Cue = Literal[
    "hello",  # A game is starting.
    "beat you",  # A game is starting, and the speaker won the last one.
    "lost to you",  # A game is starting, and the speaker lost the last one.
    "torn",  # Banking and throwing look equally good.
    "tilt",  # The speaker throws on only because of {n} busts in a row.
    "bold",  # The speaker risks {n} points on few {dice}.
    "safe",  # The speaker banks {n} with many {dice} left.
    "ouch",  # The speaker has lost {n} to a bust.
    "pity",  # A person has lost {n} to a bust.
    "cold",  # The speaker has had {n} busts in a row.
    "sympathy",  # A person has had {n} busts in a row.
    "haul",  # The speaker has made a big bank of {n}.
    "admire",  # A person has made a big bank of {n}.
    "comeback",  # The speaker has taken the lead, from {n} behind.
    "caught",  # A person has overtaken the speaker, from {n} behind.
    "mark",  # The speaker has reached the target, {n} ahead.
    "chase",  # A person has reached the target, and the speaker is {n} behind.
    "won",  # The speaker has won by {n}.
    "lost",  # The speaker has lost by {n}.
    "drew",  # The game is a draw.
]

# Each row is a cue, and then its lines with " | " between them.
_VOICES = {
    "beginner": """
        hello: I've read the rules twice. Go easy on me! | Is it my go? Oh, sorry. Hello!
        beat you: I won last time! I still can't believe it. | Was my last win a fluke? Let's see.
        lost to you: You won last time, but I've been practising. | I lost the last one. I took notes!
        torn: Um. Um. What would you do? | Oh dear, I can't decide. | Wait, let me count again.
        tilt: After {n} busts I must be due. Mustn't I? | {n} busts running! I'm going to be brave.
        safe: {n}! I'm stopping before anything happens. | I have {dice}, but they scare me. | {n} is plenty.
        bold: {n} on {dice}. I can't look!
        ouch: {n}, all gone? Is that allowed? | That was {n}! I knew I should have stopped.
        pity: Oh no, your {n}! Are you all right? | You lost {n}? That's why I stop early.
        cold: {n} busts in a row. Am I throwing them wrong? | That's {n} running. Are these dice broken?
        sympathy: {n} busts running! I thought that was only me. | That's {n} in a row. Do you want to swap dice?
        haul: {n}! Did everybody see that? | I banked {n}! Me!
        admire: {n} in one go? How did you do that? | I didn't know you could get {n}.
        comeback: Wait, am I ahead? I was {n} behind!
        caught: But I was {n} ahead! Where did it go?
        mark: I got there! Does a lead of {n} mean I win?
        chase: I'm {n} behind, with one go? Oh, help.
        won: I won? By {n}? I'm telling everyone! | I won! Sorry. But I won!
        lost: {n} short. I think I'm getting it! | That was fun. Can we go again?
        drew: Level! So we both win?
    """,
    "cautious": """
        hello: Sit down, dear. Mind the cat. | A quiet game, now. Nothing silly.
        beat you: Thrift won last time, dear. It often does. | I have our last game in my book. I won it.
        lost to you: You won the last one. I have it written down. | You beat me last time. I shan't change a thing.
        torn: Let me find my other glasses. | Now, this wants thinking about. | One moment. I'm doing the sums.
        safe: {n} in the bank is {n} I can't lose. | {dice} left, and they can stay left. | It all adds up, you know.
        bold: {n} on {dice}. Don't tell my sister.
        ouch: {n}! And I was being so careful. | There goes {n}. I need a sit down.
        pity: {n}, dear. You could have kept that. | I won't say a word about that {n}.
        cold: {n} busts running. Somebody shut that window. | That makes {n}. I'm writing to the makers.
        sympathy: {n} in a row, you poor thing. Have a biscuit. | That's {n} running. Bank a little something, dear.
        haul: {n}. That's going straight in the tin. | {n}! I feel quite giddy.
        admire: {n}! Don't spend it all at once. | {n} in a turn. How extravagant.
        comeback: {n} behind, and now look. Penny by penny.
        caught: I had {n} put by, and you've passed me.
        mark: There. I'm {n} ahead, and I'm putting the kettle on.
        chase: {n} to find in one turn? I don't hold with it.
        won: Slow and sure, dear. By {n}. | There. And nobody got hurt.
        lost: Short by {n}. Well, I kept my dignity. | You win, dear. Wipe your feet on the way out.
        drew: Level to the penny. How tidy.
    """,
    "reckless": """
        hello: Banks are for cowards. Throw! | Stand back. These may bounce.
        beat you: Back for more? I won the last one! | I sank you last time. Again!
        lost to you: You won last time. I wasn't bold enough! | I owe you one for that last game.
        torn: Even I have to think about this one. | Stop? Go? Stop? Argh!
        bold: Stop at {n}? Not while I have {dice}! | {n} on {dice}. Now it's a game! | What's {n}? Pocket money. Again!
        safe: Even I won't risk {n}.
        ouch: {n} over the side! Worth it. | Ha! There goes {n}. No regrets. | {n}? I've lost more down the sofa.
        pity: {n} up in smoke! I like your style. | You lost {n}? Welcome aboard!
        cold: {n} busts running. The next is the big one! | That's {n}. I'm just warming them up.
        sympathy: {n} in a row! Throw harder. | {n} busts? That's a quiet night for me.
        haul: {n}! That is how it's done! | {n}! Who's laughing now? | Make room in the hold: {n}!
        admire: {n}! And you stopped? | {n}! You've a bit of me in you.
        comeback: {n} behind? I like a head wind!
        caught: There goes my lead of {n}. Good. I was bored.
        mark: {n} clear. Come and get me!
        chase: {n} in one turn? This is what I'm for!
        won: Fortune loves a fool. By {n}! | Ha! Never bank, never worry!
        lost: {n} short, and I'd do it all again. | Beaten! But which of us had more fun?
        drew: A draw? Ugh. I'd rather have lost.
    """,
    "casual": """
        hello: Hey. Pull up a chair. Crisps? | No rush. Whenever you're ready.
        beat you: I won last time, right? Nice. | Pretty sure I took the last one.
        lost to you: You got me last time. No worries. | Last one was yours. It's all good.
        torn: Stop or go? Eh. | Hang on, hang on. Hmm. | Bank it? Throw it? Toss-up.
        tilt: {n} busts running. Whatever, I'm going for it. | After {n} busts? Yeah, one more.
        bold: {n} on {dice}? Sure, why not. | Feels like a good one. {dice} it is.
        safe: {n} will do me. | {n}. I'm comfy there.
        ouch: Welp. Bye, {n}. | {n}, huh. Easy come.
        pity: Oof. {n}. That's rough. | {n}? Ouch. Have the last crisp.
        cold: That's {n} in a row. Not my day. | {n} busts. Might get a sandwich.
        sympathy: {n} running? These dice, honestly. | That's {n} in a row. It'll turn.
        haul: Oh, nice. {n}. | {n}? I wasn't even looking.
        admire: {n}! Look at you go. | Whoa, {n}. Show-off.
        comeback: Huh. Wasn't I {n} behind?
        caught: I was {n} up, wasn't I? Ah well.
        mark: That's me home, {n} up. No pressure.
        chase: {n} to make up. Stranger things have happened.
        won: Oh hey, I won. By {n}. | Good game. Same again?
        lost: Yours by {n}. Nice one. | Good game. Loser gets the drinks, I suppose.
        drew: Dead level. Love that.
    """,
    "steady": """
        hello: Evening. Let's get on. | Same as ever. One throw at a time.
        beat you: Last one was mine. Counts for nothing now. | I had the last. Fresh tide today.
        lost to you: You had the last one. Fair enough. | Lost to you last time. Slept fine.
        torn: Hm. | Bank or throw. Near thing. | Give me a moment.
        tilt: {n} busts. Patience has its limits. | That's {n} lost. I'll stretch this one.
        bold: {n} on {dice}. It'll hold. | {dice}. Enough to go on with.
        safe: {n}. That's a day's work. | {n}. Tie it up.
        ouch: {n} gone. Weather. | Lost {n}. Mend the net, go again.
        pity: {n}. Happens to us all. | That was {n}. Don't chase it.
        cold: {n} running. It'll blow over. | That's {n}. Seen worse.
        sympathy: {n} in a row. Hold your course. | That's {n}. Dice have no memory.
        haul: {n}. Good catch. | {n}. That'll keep.
        admire: {n}. Tidy. | {n}. Can't argue with that.
        comeback: Was {n} behind, they tell me. Hadn't looked.
        caught: Had {n} on you once. So it goes.
        mark: In harbour, by {n}. Your go.
        chase: {n} to find. Best get on.
        won: Mine, by {n}. Good game. | That'll do. Same time tomorrow.
        lost: Yours, by {n}. Fair's fair. | Beaten. Shake on it.
        drew: Level. Rare, that.
    """,
    "classic": """
        hello: A pleasure. Shall we? | Ah, an opponent. Do sit down.
        beat you: I had the honour last time. Your revenge? | The last was mine, I recall. Once more?
        lost to you: You took our last game. I have been brooding. | I owe you a game, I believe.
        torn: Now that is a nice question. | Hmm. The club is divided on this one. | A fine point. Bear with me.
        bold: {n} on {dice}. The position demands it. | I shall risk the {n}. | {dice}, and {n} at stake. Onward.
        safe: {n} is too much to risk, even on {dice}. | I shall take the {n}, thank you.
        ouch: {n}. One must bear these things. | Farewell, {n}. I'd throw it again.
        pity: {n}! My condolences. | A cruel way to lose {n}.
        cold: {n} busts running. How very tiresome. | That makes {n}. I am being tested.
        sympathy: {n} in succession. It cannot last. | That's {n} running. Wretched luck.
        haul: {n}. One for the memoirs. | {n}. Most satisfactory.
        admire: {n}! Handsomely done. | {n}. I shall have to answer that.
        comeback: From {n} behind. Never write off an old hand.
        caught: I led by {n}, and you've caught me. Bravo.
        mark: A lead of {n}. Beat that, if you please.
        chase: {n} behind, and one turn. Very well.
        won: Mine by {n}. Thank you for the game. | The dice were kind. Another?
        lost: Yours by {n}. My compliments. | I am beaten. I shall want a return match.
        drew: A dead heat! I've seen but few.
    """,
    "perfect": """
        hello: Ready. I do not make mistakes. I do lose. | Good day. I have done my sums already.
        beat you: Previous result: mine. It predicts little. | I won the last game. The dice do not know that.
        lost to you: Previous result: yours. I have kept a copy. | You won the last game. I would change nothing.
        bold: {n} on {dice}. It only looks brave. | Risking {n}. This is arithmetic. | {dice}, {n} at stake. Proceeding.
        safe: Banking {n}, with {dice} unused. Deliberately. | {n} is sufficient.
        ouch: {n} lost. The decision stands. | Minus {n}. I feel nothing. Almost nothing.
        pity: {n} lost. Searching for a kind word. Alas. | Your {n} has been deleted.
        cold: {n} busts running. Within tolerance. | That is {n}. Recounting the pips.
        sympathy: {n} busts running. You are not due. Nobody is. | That is {n}. It is not personal.
        haul: {n}. As foreseen, among other things. | {n} stored.
        admire: {n}. Revising my estimates. | {n}. That was inconvenient.
        comeback: Deficit of {n} corrected.
        caught: My lead of {n} is gone. Interesting.
        mark: Target reached. Margin: {n}.
        chase: Deficit: {n}. Turns: one. Computing.
        won: I win by {n}. Do not feel bad. | Game complete. Thank you for the data.
        lost: I lose by {n}. This was always possible. | You win. I have checked it twice.
        drew: A draw. How symmetrical.
    """,
}


@cache
def lines(name: str) -> dict[str, list[str]]:
    """Return an opponent's lines, by their cue."""
    by_cue = {}
    for row in _VOICES[name].strip().splitlines():
        cue, _, alternatives = row.strip().partition(": ")
        by_cue[cue] = alternatives.split(" | ")
    return by_cue
