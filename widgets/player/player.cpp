#include "widgets/player/player.h"

#include "media/playback.h"
#include "widgets/player/picture_image.h"
#include "widgets/player/screen.h"
#include "widgets/style/icon_button.h"
#include "widgets/style/language.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>

#include <utility>

namespace paralens {
namespace {

/// A click on the groove goes to that place, instead of a page towards it.
class JumpingSliderStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

Player::Player(QWidget* parent)
    : QFrame(parent),
      m_screen(new Screen),
      m_slider(new QSlider(Qt::Horizontal)),
      m_clock(theme::makeLabel({}, "muted")),
      m_speed(new QComboBox) {
    setObjectName("card");
    auto* controls = new QHBoxLayout;
    const auto addButton = [&](const QString& icon, const QString& name,
                               const std::function<void()>& action) {
        auto* button = new IconButton(icon, name, &theme::Colours::text);
        connect(button, &QToolButton::clicked, this, action);
        controls->addWidget(button);
        return button;
    };
    addButton("frame-back", tr("Previous frame"), [this] { step(false); });
    m_playButton = addButton("play", tr("Play or pause"), [this] { togglePlaying(); });
    addButton("frame-forward", tr("Next frame"), [this] { step(true); });

    auto* sliderStyle = new JumpingSliderStyle;
    sliderStyle->setParent(this);
    m_slider->setStyle(sliderStyle);
    m_slider->setAccessibleName(tr("Position"));
    m_slider->setSingleStep(1000);
    m_slider->setPageStep(10'000);
    m_clock->setFont(theme::smallFont());
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (const double factor : {0.5, 1.0, 2.0}) {
        m_speed->addItem(QString::number(factor) + "×", factor);
    }
    m_speed->setCurrentIndex(1);
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setObjectName("chooser");
    m_speed->setFont(theme::smallFont());
    controls->setSpacing(4);
    controls->addWidget(m_slider, 1);
    controls->addWidget(m_clock);
    controls->addWidget(m_speed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 6);
    layout->addWidget(m_screen, 1);
    layout->addLayout(controls);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int milliseconds) { seek(milliseconds / 1000.0); });
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this] {
        if (m_playback) {
            m_playback->setSpeed(speed());
        }
    });
    setVideo(nullptr);
}

Player::~Player() = default;

void Player::setVideo(const Video* video) {
    if (video == nullptr || !m_playback || !video->hasFile() || video->path != m_video.path) {
        adopt(video, playbackOf(video));
    }
}

void Player::clear() {
    setVideo(nullptr);
    m_screen->display({});
}

void Player::prepare(const Video& video, const Span& span) {
    if (video.hasFile() && (!m_prepared || m_preparedFor != std::pair(video.path, span))) {
        m_closing.start([old = m_prepared.release()] { delete old; });
        m_prepared = playbackOf(&video);
        m_prepared->seek(span.startSeconds);
        m_preparedFor = {video.path, span};
    }
}

void Player::loopIn(const Video& video, const Span& span) {
    if (m_prepared && m_preparedFor == std::pair(video.path, span)) {
        adopt(&video, std::move(m_prepared));
        showLatest();
    } else {
        setVideo(&video);
    }
    loop(span);
}

std::unique_ptr<Playback> Player::playbackOf(const Video* video) {
    if (video == nullptr || !video->hasFile()) {
        return nullptr;
    }
    return std::make_unique<Playback>(
        video->path, [this] { QMetaObject::invokeMethod(this, &Player::showLatest, Qt::QueuedConnection); });
}

void Player::adopt(const Video* video, std::unique_ptr<Playback> playback) {
    m_closing.start([old = m_playback.release()] { delete old; });
    m_playback = std::move(playback);
    m_video = video != nullptr ? *video : Video();
    m_screen->display({}, video == nullptr   ? tr("Pick a video at the left.")
                          : video->hasFile() ? QString()
                                             : tr("No file is imported for this video."));
    m_slider->setRange(0, static_cast<int>(m_video.durationSeconds * 1000));
    m_clock->clear();
    m_clock->setFixedWidth(
        m_clock->fontMetrics().horizontalAdvance(QString::number(m_video.durationSeconds, 'f', 2) + " s") +
        8);
    if (m_playback) {
        m_playback->setSpeed(speed());
    }
}

const QImage& Player::image() const {
    return m_screen->image();
}

bool Player::isPlaying() const {
    return m_playback && m_playback->isPlaying();
}

double Player::speed() const {
    return m_speed->currentData().toDouble();
}

void Player::togglePlaying() {
    if (m_playback) {
        m_playback->setPlaying(!isPlaying());
    }
}

void Player::step(bool forwards) {
    if (m_playback) {
        m_playback->step(forwards);
    }
}

void Player::seek(double seconds) {
    if (m_playback) {
        m_playback->seek(seconds);
    }
}

void Player::loop(const Span& span) {
    if (m_playback) {
        m_playback->loop(span);
    }
}

void Player::showLatest() {
    if (const bool playing = isPlaying(); std::exchange(m_showsPause, playing) != playing) {
        m_playButton->setIconName(playing ? "pause" : "play");
    }
    const std::optional<Playback::Frame> frame = m_playback ? m_playback->takeFrame() : std::nullopt;
    if (!frame) {
        return;
    }
    m_screen->display(imageOf(frame->picture), localised(frame->failure));
    m_clock->setText(tr("%1 s").arg(frame->seconds, 0, 'f', 2));
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(static_cast<int>(frame->seconds * 1000));
    }
    Q_EMIT frameShown(frame->seconds);
}

} // namespace paralens
