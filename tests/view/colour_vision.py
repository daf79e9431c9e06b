"""How far apart two colours look, with and without colour blindness."""

import numpy as np

# On linear RGB: the model of Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "full": np.identity(3),
    "protan": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deutan": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    "tritan": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
}
TO_XYZ = np.array([(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)])


def lab(srgb, vision="full"):
    """CIELAB, from channels that run from 0 to 1."""
    srgb = np.asarray(srgb)
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    xyz = TO_XYZ @ np.clip(np.dot(VISIONS[vision], linear), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def difference(one, other, vision="full"):
    """About 2 can just be seen."""
    return float(np.linalg.norm(lab(one, vision) - lab(other, vision)))
