"""Makes a GIF as Lottie converters usually do: rlottie draws the frames, and ffmpeg finds a palette for them.

    python gif_peer.py LOTTIE GIF FPS

The picture is on white. Dithering is off, which makes the peer faster and its file smaller.
"""

import subprocess
import sys

from rlottie_python.rlottie_wrapper import LottieAnimation


def main(lottie: str, gif: str, rate: int) -> None:
    animation = LottieAnimation.from_file(lottie)
    size = "{}x{}".format(*animation.lottie_animation_get_size())
    steps = [
        f"color=white:size={size}:rate={rate},format=rgba[page]",
        "[0]unpremultiply=inplace=1[ink]",
        "[page][ink]overlay=format=rgb:shortest=1,split[counted][coded]",
        "[counted]palettegen[palette]",
        "[coded][palette]paletteuse=diff_mode=rectangle:dither=none",
    ]
    source = ["-f", "rawvideo", "-pixel_format", "bgra", "-video_size", size, "-framerate", str(rate), "-i", "pipe:0"]
    ffmpeg = subprocess.Popen(["ffmpeg", *source, "-lavfi", ";".join(steps), gif], stdin=subprocess.PIPE)
    assert ffmpeg.stdin

    lottie_rate = animation.lottie_animation_get_framerate()
    for frame in range(round(animation.lottie_animation_get_duration() * rate)):
        ffmpeg.stdin.write(animation.lottie_animation_render(frame_num=round(frame * lottie_rate / rate)))
    ffmpeg.stdin.close()
    sys.exit(ffmpeg.wait())


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
