<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami">
    <file>style.css</file>
    <file>sounds/end.wav</file>
    <file>sounds/place.wav</file>
    <file>sounds/turn.wav</file>
    <file>sounds/win.wav</file>
    <file preprocess="xml-stripblanks">ai/kz-ai-view.ui</file>
    <file preprocess="xml-stripblanks">ai/kz-ask-view.ui</file>
    <file preprocess="xml-stripblanks">ai/kz-mcp-setup.ui</file>
    <file preprocess="xml-stripblanks">ai/kz-model-row.ui</file>
    <file preprocess="xml-stripblanks">ai/kz-model-setup.ui</file>
    <file preprocess="xml-stripblanks">common/kz-ending.ui</file>
    <file preprocess="xml-stripblanks">common/kz-new-game.ui</file>
    <file preprocess="xml-stripblanks">common/kz-page.ui</file>
    <file preprocess="xml-stripblanks">common/kz-player-card.ui</file>
    <file preprocess="xml-stripblanks">concentration/kz-concentration-new-game.ui</file>
    <file preprocess="xml-stripblanks">concentration/kz-concentration-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/kz-help-section.ui</file>
    <file preprocess="xml-stripblanks">dialogs/kz-preferences.ui</file>
    <file preprocess="xml-stripblanks">friend/kz-friend-view.ui</file>
    <file preprocess="xml-stripblanks">friend/kz-join-view.ui</file>
    <file preprocess="xml-stripblanks">kz-window.ui</file>
    <file preprocess="xml-stripblanks">learn/kz-learn-page.ui</file>
    <file preprocess="xml-stripblanks">library/kz-game-chooser.ui</file>
    <file preprocess="xml-stripblanks">library/kz-game-row.ui</file>
    <file preprocess="xml-stripblanks">library/kz-games-view.ui</file>
    <file preprocess="xml-stripblanks">library/kz-statistics-view.ui</file>
    <file preprocess="xml-stripblanks">mines/kz-mines-new-game.ui</file>
    <file preprocess="xml-stripblanks">mines/kz-mines-page.ui</file>
    <file preprocess="xml-stripblanks">play/kz-assist-chooser.ui</file>
    <file preprocess="xml-stripblanks">play/kz-chat-options.ui</file>
    <file preprocess="xml-stripblanks">play/kz-message-view.ui</file>
    <file preprocess="xml-stripblanks">play/kz-move-list-view.ui</file>
    <file preprocess="xml-stripblanks">play/kz-play-panel.ui</file>
    <file preprocess="xml-stripblanks">play/kz-position-editor.ui</file>
    <file preprocess="xml-stripblanks">play/kz-stone-new-game.ui</file>
    <file preprocess="xml-stripblanks">play/kz-stone-page.ui</file>
    <file preprocess="xml-stripblanks">play/kz-welcome.ui</file>
    <file preprocess="xml-stripblanks">review/kz-review-panel.ui</file>
  </gresource>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/icons/scalable/actions">
    <file alias="kz-count-symbolic.svg">icons/kz-count-symbolic.svg</file>
    <file alias="kz-flag-symbolic.svg">icons/kz-flag-symbolic.svg</file>
    <file alias="kz-lines-symbolic.svg">icons/kz-lines-symbolic.svg</file>
    <file alias="kz-review-symbolic.svg">icons/kz-review-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/icons/scalable/apps">
    <file alias="io.github.kazuhasami.Kazuhasami.svg">icons/io.github.kazuhasami.Kazuhasami.svg</file>
  </gresource>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/icons/48x48/apps">
    <file alias="io.github.kazuhasami.Kazuhasami.png">icons/io.github.kazuhasami.Kazuhasami.png</file>
  </gresource>
</gresources>
