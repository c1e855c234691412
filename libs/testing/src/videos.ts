import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Client } from './client';
import { eventually } from './eventually';
import type { Stack } from './stack';

export interface VideoRecipe {
  seconds?: number;
  width?: number;
  height?: number;
  frameRate?: number;
  format?: 'mp4' | 'mov' | 'webm';
  /** The name of an ffmpeg encoder. */
  codec?: string;
  silent?: boolean;
  /** More of ffmpeg's output options. */
  options?: string[];
}

/** A tiny video of sky above water, with a tone. An MP4 or MOV has its index at the end. */
export async function makeVideo(stack: Stack, recipe: VideoRecipe = {}): Promise<Buffer> {
  const { seconds = 1, width = 96, height = 64, frameRate = 5, format = 'mp4' } = recipe;
  const { codec = format === 'webm' ? 'libvpx' : 'libx264', silent, options = [] } = recipe;
  const sky = `color=0xbfe6f5:${width}x${height}:rate=${frameRate}`;
  const water = 'drawbox=y=ih/2:color=0x0b4f6c:thickness=fill';
  const folder = await mkdtemp(join(tmpdir(), 'coldspot-video-'));
  const path = join(folder, `video.${format}`);
  try {
    await promisify(execFile)(stack.state.ffmpegPath, [
      ...['-v', 'error', '-f', 'lavfi', '-i', `${sky},${water}`],
      ...(silent ? [] : ['-f', 'lavfi', '-i', 'sine=sample_rate=8000']),
      ...['-t', String(seconds), '-c:v', codec, ...options, path],
    ]);
    return await readFile(path);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Waits for an uploaded video's conversion, and answers the MP4. */
export async function convertedVideo(client: Client, path: string): Promise<Buffer> {
  const response = await eventually(async () => {
    const answer = await client.http('GET', path);
    if (answer.status === 202) throw new Error(`${path} is still being prepared`);
    return answer;
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${response.text}`);
  return response.body as Buffer;
}
