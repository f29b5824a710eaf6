#include <glib/gi18n.h>

#include "kz-help.h"

/* Both stone games have these. */
static const char last_move_text[] = N_ (
    "The brightest cell is the last move, and the faintly lit ones hold the stones that it turned.");
static const char hints_text[] = N_ (
    "A blue ring is a suggested move. With Show Threats, a red triangle is a stone of yours that can be turned next.");
static const char review_text[] = N_ (
    "Review judges each move by how many stones it loses in the end: ★ best, ✓ good, ?! an inaccuracy, ? a mistake, ?? a blunder. The board shows the move with its grade, and a better one in a blue ring. A value is the expected final lead of the side that plays there. Left and Right step through the game, and you can try any move.");
static const char reasons_text[] = N_ (
    "Violet cells hold the stones that the explanation is about, and dots mark those that a mistake costs. Numbered see-through stones are the play that is expected next, in order.");
static const char fates_text[] = N_ (
    "On request, a review puts a shield on each stone that is safe, and a dot of the other colour on each that will probably change hands.");

const KzHelpTopic
    kz_help_kazuhasami[] = {
      { N_ ("The Aim"),
        N_ ("White holds the odd stones 1–63 and Black the even stones 2–64. White begins. When all 64 are on the board, the colour with more stones wins.") },
      { N_ ("A Move"),
        N_ ("Pick any of your stones and put it on an empty cell that touches a stone, diagonals included. The first goes on one of the four centre cells. A move need not turn anything.") },
      { N_ ("Sandwiches"),
        N_ ("Enemy stones in a straight line between your new stone and another of yours turn to your colour if their numbers lie between those two. They keep their numbers. Moving into a sandwich is safe."),
        { &kz_rules_line, 1, 4, "w11 b20 b22 *31" } },
      { N_ ("All or Nothing"),
        N_ ("If even one number in the line lies outside, none of that line turns. So 1 and 64 never turn, and they shield their neighbours."),
        { &kz_rules_line, 1, 4, "w11 b20 b60 *31" } },
      { N_ ("Chains"),
        N_ ("Every stone that turns acts as if it had just been played, and can close sandwiches of its own. Here 31 turns 20, and then 20 turns 30."),
        { &kz_rules_line, 3, 3, "w11 b20 *31 . b30 . . w41 ." } },
      { N_ ("The Other Flip Rule"),
        N_ ("With Stone by Stone, chosen in New Game, the stones whose numbers lie between turn and the others stay."),
        { &kz_rules_each, 1, 4, "w11 b20 b60 *31" } },
      { N_ ("Strategy"),
        N_ ("Save your lowest and highest stones: they can close almost any sandwich, so use the most ordinary stone that does the job. Take the edge when it opens, and keep off the cells next to it. Before you place a stone, see that it cannot be turned at once.") },
      { N_ ("Picking and Pointing"),
        N_ ("Pick a stone by clicking it, turning the wheel or typing its number. Point at a cell to see what it would turn, and how many each of your stones would. On a touch screen, tap once to look and again to play.") },
      { N_ ("Dots and Gold Counts"),
        N_ ("A dot is a cell where you can play. A gold count in its place is the most that any of your stones turns there. On a stone in your rack, it is what that stone turns on the cell that you pointed at last."),
        { &kz_rules_line, 1, 5, "o w11 b20 b22 o2" } },
      { N_ ("The Preview"),
        N_ ("The see-through stone is the move that you point at. A gold band joins the ends of each sandwich, and goes round the stones that would turn. If nothing turns, a red cross shows the number that is out of range."),
        { &kz_rules_line, 1, 4, "w11 b20 b22 *31" } },
      { N_ ("The Last Move"), last_move_text, { &kz_rules_line, 1, 4, "b10 b21T b25T b40L" } },
      { N_ ("Hints and Threats"), hints_text, { &kz_rules_line, 1, 3, "b10 w21! h1" } },
      { N_ ("Review"),
        review_text,
        { &kz_rules_line, 2, 4, "w11 b20 b22 h31 v−1.5 p9 v+0.5 v+2.0" } },
      { N_ ("Why a Move Loses"), reasons_text, { &kz_rules_line, 1, 5, "b10 w21K w25K W31 B40" } },
      { N_ ("Safe Stones"), fates_text, { &kz_rules_line, 1, 4, "w1S b64S b20D w33D" } },
      { N_ ("Playing a Chat AI"),
        N_ ("Choose a chat AI in New Game. On its turn, press Ctrl+C and paste the message into any chat service. Copy the whole reply and press Ctrl+V here. If its move is illegal, copy the correction and send that.") },
      { N_ ("Playing an AI Model"), N_ ("AI Model is a model on your machine, or one that you have a key for. Give its address and name in Set Up, and it moves by itself. Requests may cost money, and Stop ends them. Two models can play each other, and Statistics compares them.") },
      { N_ ("Playing an AI App"),
        N_ ("AI App is an assistant that takes MCP servers. Choose your app in the panel, copy the configuration and put it where the panel says, once. Then copy the opening sentence and send it to the assistant.") },
      { N_ ("Talking with an AI"),
        N_ ("What an AI says stands between the moves. Type in Say Something to answer: a model replies at once, an AI app hears it, and for a chat AI it goes into the next message. Preferences sets how it talks.") },
      { NULL },
    };

const KzHelpTopic kz_help_reversi[] = {
  { N_ ("The Aim"),
    N_ ("Black begins. The game ends when neither side can move, and the colour with more stones wins.") },
  { N_ ("A Move"),
    N_ ("Put a stone so that it closes a straight line of enemy stones against another of yours. All such lines turn to your colour. A move must turn at least one stone."),
    { &kz_rules_reversi, 3, 4, "w b b * . . b . . w . ." } },
  { N_ ("Passing"),
    N_ ("A side that has no move passes. That happens by itself, and is announced above the board.") },
  { N_ ("The Last Move"), last_move_text, { &kz_rules_reversi, 1, 4, "b bT bT bL" } },
  { N_ ("Hints and Threats"), hints_text, { &kz_rules_reversi, 2, 3, "b w! . w b h" } },
  { N_ ("Review"), review_text, { &kz_rules_reversi, 3, 4, "w b b h w b p . . . v−1.5 ." } },
  { N_ ("Why a Move Loses"), reasons_text, { &kz_rules_reversi, 1, 5, "b wK b W B" } },
  { N_ ("Safe Stones"), fates_text, { &kz_rules_reversi, 1, 4, "wS wS bD bD" } },
  { N_ ("Games from Elsewhere"),
    N_ ("Paste or open a transcript such as f5d6c3, or a PGN, GGF or SGF file. Review shows where a game was won and lost.") },
  { NULL },
};

const KzHelpTopic kz_help_concentration[] = {
  { N_ ("The Aim"),
    N_ ("Thirty cards lie face down. Show two: if they are equal, you take them for one point and go again. When no pair is left, the higher score wins.") },
  { N_ ("Decks"),
    N_ ("Every deck has four each of 1–7. Deck A adds two 0s, B two Whirls, C one 0 and one Whirl, and D a fifth card of two numbers. With C and D, two cards are left over.") },
  { N_ ("The Whirl"),
    N_ ("When a turn in which a Whirl was shown ends, the cards on the table are shuffled, and all that anyone remembered is worthless.") },
  { N_ ("The Lucky Number"),
    N_ ("If it is on, one number is drawn at the start. It is shown between the scores, its cards bear a star, and each pair of it scores 1 or 2 points more.") },
  { N_ ("The Computer"),
    N_ ("The computer never peeks. The higher its level, the more it remembers and the less it forgets. Perfect remembers everything.") },
  { NULL },
};

const KzHelpTopic kz_help_minesweeper[] = {
  { N_ ("The Aim"),
    N_ ("Open every cell that has no mine. A number tells how many of the eight cells around it have one. The first cell always opens an area.") },
  { N_ ("Flags"),
    N_ ("Mark a mine with a right click, a long touch or the F key, or switch on the Flag button: then nothing opens. A flagged cell cannot be opened. The counter shows mines minus flags.") },
  { N_ ("Opening Faster"),
    N_ ("Click or middle-click a number that has as many flags around it, and its other neighbours open. If a flag is wrong, that opens a mine.") },
  { N_ ("No Guessing"),
    N_ ("Every board can be finished by logic, unless you turn that off in New Game. Hint rings a safe cell or crosses a mine, and frames the numbers that prove it. A game with hints sets no best time.") },
  { N_ ("After a Mine"),
    N_ ("Undo takes the click back, and Try Again starts the same board over. The loss still counts, and neither sets a time.") },
  { N_ ("Boards and Times"),
    N_ ("New Game offers boards of your own, up to 50×30. Statistics lists your ten best times for each board. Pause stops the clock and hides the board.") },
  { NULL },
};
