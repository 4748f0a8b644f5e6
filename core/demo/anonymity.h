#pragma once

#include "demo/demo.h"

namespace paralens {

/// The same demo with no path, and with numbers for the names of videos, variant files and queries.
/// Sentences, notes, and what the user called models, splits and the test set, stay. A video that is in no
/// case loses its file. The videos of the cases are in the same order as before.
Demo withoutNames(Demo demo);

/// Where such a demo keeps each file, under one folder. The names follow from numbers alone.
std::string videoFileOf(const Video& video);
std::string featureFileOf(const Video& video, std::size_t featureSet);
std::string checkpointFileOf(std::size_t training);

/// Those of the cases, and those that the models retrieved.
void forEachVideo(Demo& demo, const std::function<void(Video&)>& visit);

} // namespace paralens
