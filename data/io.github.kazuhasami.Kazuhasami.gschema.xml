<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kazuhasami">
  <enum id="io.github.kazuhasami.Kazuhasami.Game">
    <value nick="kazuhasami" value="0"/>
    <value nick="reversi" value="1"/>
    <value nick="concentration" value="2"/>
    <value nick="minesweeper" value="3"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.FlipRule">
    <value nick="line" value="0"/>
    <value nick="each" value="1"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Language">
    <value nick="interface" value="0"/>
    <value nick="en" value="1"/>
    <value nick="ja" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Assist">
    <value nick="none" value="0"/>
    <value nick="facts" value="1"/>
    <value nick="shortlist" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Manner">
    <value nick="friendly" value="0"/>
    <value nick="brief" value="1"/>
    <value nick="own" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.McpApp">
    <value nick="claude-desktop" value="0"/>
    <value nick="gemini-cli" value="1"/>
    <value nick="vs-code" value="2"/>
    <value nick="codex" value="3"/>
    <value nick="other" value="4"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Deck">
    <value nick="deck-a" value="0"/>
    <value nick="deck-b" value="1"/>
    <value nick="deck-c" value="2"/>
    <value nick="deck-d" value="3"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.LuckyBonus">
    <value nick="off" value="0"/>
    <value nick="plus-1" value="1"/>
    <value nick="plus-2" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.MineBoard">
    <value nick="9x9-8" value="0"/>
    <value nick="9x9-9" value="1"/>
    <value nick="9x9-10" value="2"/>
    <value nick="9x9-11" value="3"/>
    <value nick="9x9-12" value="4"/>
    <value nick="16x16-40" value="5"/>
    <value nick="30x16-99" value="6"/>
    <value nick="custom" value="7"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.CardPlayer">
    <value nick="person" value="0"/>
    <value nick="level-1" value="1"/>
    <value nick="level-2" value="2"/>
    <value nick="level-3" value="3"/>
    <value nick="level-4" value="4"/>
    <value nick="level-5" value="5"/>
    <value nick="perfect" value="6"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.FirstTurn">
    <value nick="me" value="0"/>
    <value nick="opponent" value="1"/>
    <value nick="alternate" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Color">
    <value nick="white" value="0"/>
    <value nick="black" value="1"/>
    <value nick="alternate" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Opponent">
    <value nick="match" value="0"/>
    <value nick="computer" value="1"/>
    <value nick="person" value="2"/>
    <value nick="chat" value="3"/>
    <value nick="model" value="4"/>
    <value nick="mcp" value="5"/>
    <value nick="friend" value="6"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.ReversiOpponent">
    <value nick="match" value="0"/>
    <value nick="computer" value="1"/>
    <value nick="person" value="2"/>
    <value nick="friend" value="6"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.Start">
    <value nick="full" value="0"/>
    <value nick="short" value="1"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.ReversiStart">
    <value nick="full" value="0"/>
    <value nick="short" value="1"/>
    <value nick="opening" value="2"/>
  </enum>
  <enum id="io.github.kazuhasami.Kazuhasami.BoardStyle">
    <value nick="felt" value="0"/>
    <value nick="wood" value="1"/>
    <value nick="high-contrast" value="2"/>
  </enum>
  <schema id="io.github.kazuhasami.Kazuhasami" path="/io/github/kazuhasami/Kazuhasami/">
    <key name="game" enum="io.github.kazuhasami.Kazuhasami.Game">
      <default>'kazuhasami'</default>
      <summary>The game that the window shows</summary>
    </key>
    <key name="flip-rule" enum="io.github.kazuhasami.Kazuhasami.FlipRule">
      <default>'line'</default>
      <summary>The flip rule for the next game of Kazuhasami</summary>
    </key>
    <key name="message-language" enum="io.github.kazuhasami.Kazuhasami.Language">
      <default>'interface'</default>
      <summary>The language of the message for chat AIs</summary>
    </key>
    <key name="show-aids" type="b">
      <default>true</default>
      <summary>Show what a move would turn, and why</summary>
    </key>
    <key name="auto-copy" type="b">
      <default>false</default>
      <summary>Copy the message when a Chat AI’s turn comes</summary>
    </key>
    <key name="white-assist" enum="io.github.kazuhasami.Kazuhasami.Assist">
      <default>'facts'</default>
      <summary>How much help an AI gets when it plays White</summary>
    </key>
    <key name="black-assist" enum="io.github.kazuhasami.Kazuhasami.Assist">
      <default>'facts'</default>
      <summary>How much help an AI gets when it plays Black</summary>
    </key>
    <key name="ai-manner" enum="io.github.kazuhasami.Kazuhasami.Manner">
      <default>'friendly'</default>
      <summary>How an AI is asked to talk</summary>
    </key>
    <key name="ai-manner-words" type="s">
      <default>''</default>
      <summary>The player’s own words for how an AI should talk</summary>
    </key>
    <key name="mcp-app" enum="io.github.kazuhasami.Kazuhasami.McpApp">
      <default>'claude-desktop'</default>
      <summary>The AI app whose form of configuration is offered</summary>
    </key>
    <key name="relay-explained" type="b">
      <default>false</default>
      <summary>The steps of playing a Chat AI have been shown</summary>
    </key>
    <key name="white-server" type="s">
      <default>''</default>
      <summary>The server’s address for the model that plays White</summary>
    </key>
    <key name="white-model" type="s">
      <default>''</default>
      <summary>The name of the model that plays White</summary>
    </key>
    <key name="black-server" type="s">
      <default>''</default>
      <summary>The server’s address for the model that plays Black</summary>
    </key>
    <key name="black-model" type="s">
      <default>''</default>
      <summary>The name of the model that plays Black</summary>
    </key>
    <key name="opponent-model" type="s">
      <choices>
        <choice value=""/>
        <choice value="white"/>
        <choice value="black"/>
      </choices>
      <default>''</default>
      <summary>Which of the two models a new game is against, in either colour</summary>
    </key>
    <key name="concentration-deck" enum="io.github.kazuhasami.Kazuhasami.Deck">
      <default>'deck-a'</default>
      <summary>The deck for the next game of Concentration</summary>
    </key>
    <key name="concentration-lucky-bonus" enum="io.github.kazuhasami.Kazuhasami.LuckyBonus">
      <default>'off'</default>
      <summary>The bonus for a pair of the lucky number</summary>
    </key>
    <key name="concentration-opponent" enum="io.github.kazuhasami.Kazuhasami.CardPlayer">
      <default>'level-2'</default>
      <summary>The opponent in a new game</summary>
    </key>
    <key name="concentration-first" enum="io.github.kazuhasami.Kazuhasami.FirstTurn">
      <default>'me'</default>
      <summary>Who has the first turn in a new game</summary>
    </key>
    <key name="mines-board" enum="io.github.kazuhasami.Kazuhasami.MineBoard">
      <default>'9x9-10'</default>
      <summary>The size and the mines of the next Minesweeper board</summary>
    </key>
    <key name="mines-width" type="i">
      <range min="5" max="50"/>
      <default>12</default>
      <summary>The width of the custom board</summary>
    </key>
    <key name="mines-height" type="i">
      <range min="5" max="30"/>
      <default>12</default>
      <summary>The height of the custom board</summary>
    </key>
    <key name="mines-count" type="i">
      <range min="1" max="1491"/>
      <default>20</default>
      <summary>The mines of the custom board</summary>
    </key>
    <key name="mines-no-guess" type="b">
      <default>true</default>
      <summary>Every board can be finished by logic</summary>
    </key>
    <key name="show-threats" type="b">
      <default>false</default>
      <summary>Mark my stones that the opponent can turn next</summary>
    </key>
    <key name="show-fates" type="b">
      <default>false</default>
      <summary>In a review, mark the stones that are safe and those that will change hands</summary>
    </key>
    <key name="coach" type="b">
      <default>false</default>
      <summary>In a new game against the computer, stop after a blunder</summary>
    </key>
    <key name="show-move-numbers" type="b">
      <default>false</default>
      <summary>Number the stones of Reversi in the order of play</summary>
    </key>
    <key name="show-message" type="b">
      <default>true</default>
      <summary>Show the message for chat AIs</summary>
    </key>
    <key name="show-welcome" type="b">
      <default>true</default>
      <summary>Greet a new player</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="animation-speed" enum="io.github.kazuhasami.Kazuhasami.Speed">
      <default>'normal'</default>
      <summary>How fast stones move</summary>
    </key>
    <key name="kazuhasami-opponent" enum="io.github.kazuhasami.Kazuhasami.Opponent">
      <default>'match'</default>
      <summary>The opponent in a new game</summary>
    </key>
    <key name="kazuhasami-rank" type="i">
      <range min="1" max="20"/>
      <default>2</default>
      <summary>The computer’s rank in a new game</summary>
    </key>
    <key name="kazuhasami-color" enum="io.github.kazuhasami.Kazuhasami.Color">
      <default>'alternate'</default>
      <summary>My colour in a new game</summary>
    </key>
    <key name="kazuhasami-start" enum="io.github.kazuhasami.Kazuhasami.Start">
      <default>'full'</default>
      <summary>Where a new game starts</summary>
    </key>
    <key name="reversi-opponent" enum="io.github.kazuhasami.Kazuhasami.ReversiOpponent">
      <default>'match'</default>
      <summary>The opponent in a new game</summary>
    </key>
    <key name="reversi-rank" type="i">
      <range min="1" max="20"/>
      <default>2</default>
      <summary>The computer’s rank in a new game</summary>
    </key>
    <key name="reversi-color" enum="io.github.kazuhasami.Kazuhasami.Color">
      <default>'alternate'</default>
      <summary>My colour in a new game</summary>
    </key>
    <key name="reversi-start" enum="io.github.kazuhasami.Kazuhasami.ReversiStart">
      <default>'full'</default>
      <summary>Where a new game starts</summary>
    </key>
    <key name="relay" type="s">
      <default>'https://ntfy.sh'</default>
      <summary>The ntfy server that new invitations name</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name that a friend sees</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 736)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="board-style" enum="io.github.kazuhasami.Kazuhasami.BoardStyle">
      <default>'felt'</default>
      <summary>How the boards look</summary>
    </key>
  </schema>
</schemalist>
