<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/engine">
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
