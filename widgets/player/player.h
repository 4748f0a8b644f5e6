#pragma once

#include "domain/video.h"

#include <QFrame>
#include <QThreadPool>

#include <memory>

class QComboBox;
class QLabel;
class QSlider;

namespace paralens {

class IconButton;
class Playback;
class Screen;

class Player : public QFrame {
    Q_OBJECT

public:
    explicit Player(QWidget* parent = nullptr);
    ~Player() override;

    /// Null empties the player. The video that is already in it goes on undisturbed.
    void setVideo(const Video* video);
    /// Empties the player, and shows no advice.
    void clear();
    /// Opens and seeks behind the scenes, so that `loopIn` with the same arguments shows a frame at once.
    void prepare(const Video& video, const Span& span);
    void loopIn(const Video& video, const Span& span);
    const QImage& image() const;
    bool isPlaying() const;

    void togglePlaying();
    void step(bool forwards);
    void seek(double seconds);
    void loop(const paralens::Span& span);

Q_SIGNALS:
    /// The time of the frame that is on screen.
    void frameShown(double seconds);

private:
    std::unique_ptr<Playback> playbackOf(const Video* video);
    void adopt(const Video* video, std::unique_ptr<Playback> playback);
    void showLatest();
    double speed() const;

    Video m_video;
    Screen* m_screen;
    IconButton* m_playButton = nullptr;
    QSlider* m_slider;
    QLabel* m_clock;
    QComboBox* m_speed;
    bool m_showsPause = false;
    std::unique_ptr<Playback> m_playback;
    std::unique_ptr<Playback> m_prepared;
    std::pair<std::filesystem::path, Span> m_preparedFor;
    QThreadPool m_closing; ///< ends playbacks that may be in the middle of a long seek
};

} // namespace paralens
