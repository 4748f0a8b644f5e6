#pragma once

#include <algorithm>
#include <set>
#include <vector>

namespace paralens {

/// Tells which frames, met in decoding order, are on screen at none of the wanted times.
class WantedFrames {
public:
    /// In rising order.
    explicit WantedFrames(std::vector<double> seconds) : m_wanted(std::move(seconds)) {}

    /// False only once a frame has been met that replaces this one before the next wanted time. Frames that
    /// nothing refers to come after the later frames that they are made from, so that covers nearly all.
    bool mayBeWanted(double seconds) {
        const auto wanted = std::ranges::lower_bound(m_wanted, seconds);
        const auto replacement = m_met.upper_bound(seconds);
        const bool replaced =
            replacement != m_met.end() && (wanted == m_wanted.end() || *replacement <= *wanted);
        m_met.insert(seconds);
        if (m_met.size() > kRemembered) {
            m_met.erase(m_met.begin());
        }
        return !replaced;
    }
    bool endsBefore(double seconds) const { return m_wanted.empty() || m_wanted.back() < seconds; }
    /// After a seek.
    void forget() { m_met.clear(); }

private:
    static constexpr std::size_t kRemembered = 32;

    std::vector<double> m_wanted;
    std::set<double> m_met;
};

} // namespace paralens
