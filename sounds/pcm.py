"""The format that synthesis and playback agree on: 16-bit stereo."""

RATE = 44_100
FULL_SCALE = 32_767
MUSIC_PEAK = 0.17  # the share of full scale set aside for the loop; effects have the rest
