const sources = new Map();
for (const video of document.querySelectorAll("video")) {
  const name = video.dataset.clip;
  if (!sources.has(name)) {
    const bytes = Uint8Array.from(atob(document.getElementById(name).textContent), (sign) => sign.charCodeAt(0));
    sources.set(name, URL.createObjectURL(new Blob([bytes], { type: "video/mp4" })));
  }
  const offset = Number(video.dataset.offset);
  let end = Infinity;
  video.src = sources.get(name);
  video.currentTime = video.dataset.start - offset;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime >= end) {
      end = Infinity;
      video.pause();
    }
  });
  for (const lane of video.closest("article").querySelectorAll("svg")) {
    lane.addEventListener("click", () => {
      video.currentTime = lane.dataset.start - offset;
      end = lane.dataset.end - offset;
      video.play();
    });
  }
}
