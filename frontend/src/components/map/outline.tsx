import { layerGroup } from 'leaflet';
import { useEffect } from 'react';
import { useMap } from './map-context';
import { MARKERS_CHANGED } from './map-marker';
import { OutlineShapes } from './outline-shapes';
import { TOWN_PANE, townLabels, townsInView } from './outline-towns';

/** The bundled map: water, borders and town names. It needs no other host. */
export function Outline(): null {
  const map = useMap();

  useEffect(() => {
    const shapes = new OutlineShapes({ zIndex: 1 }).addTo(map);
    const theme = matchMedia('(prefers-color-scheme: dark)');
    const redraw = (): void => void shapes.redraw();
    theme.addEventListener('change', redraw);
    return () => {
      theme.removeEventListener('change', redraw);
      shapes.remove();
    };
  }, [map]);

  useEffect(() => {
    // Inside the tile pane, over the shapes and under any of the provider's tiles that did load.
    const pane = map.getPane(TOWN_PANE) ?? map.createPane(TOWN_PANE, map.getPane('tilePane'));
    pane.style.zIndex = '2';
    pane.ariaHidden = 'true';
    const labels = layerGroup().addTo(map);
    let latest = 0;
    const relabel = (): void => {
      const turn = ++latest;
      void townsInView(map).then((towns) => {
        if (turn !== latest) return;
        labels.clearLayers();
        for (const label of townLabels(map, towns)) labels.addLayer(label);
      });
    };
    map.on(`moveend ${MARKERS_CHANGED}`, relabel);
    relabel();
    return () => {
      latest++;
      map.off(`moveend ${MARKERS_CHANGED}`, relabel);
      labels.remove();
    };
  }, [map]);

  return null;
}
