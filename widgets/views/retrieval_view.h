#pragma once

#include "widgets/style/card.h"
#include "widgets/views/table_view.h"

namespace paralens {

class ThumbnailStrip;

/// From text to video.
class RetrievalView : public Card {
    Q_OBJECT

public:
    explicit RetrievalView(ProbeState& state, QWidget* parent = nullptr);

private:
    void showResult();
    void showTopVideos();

    ProbeState& m_state;
    TableView* m_table;
    ThumbnailStrip* m_strip;
};

} // namespace paralens
