<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kazuhasami">
    <comment>Kazuhasami saved game</comment>
    <comment xml:lang="ja">数挟みの棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.kazuhasami.Kazuhasami"/>
    <glob pattern="*.kazuhasami"/>
    <magic priority="50">
      <match type="string" offset="0" value="[Kazuhasami]\nVersion="/>
    </magic>
  </mime-type>
</mime-info>
