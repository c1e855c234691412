import { Text } from '@coldspot/contracts';
import { ServiceSettings, Url } from '@coldspot/platform';

export class MediaSettings extends ServiceSettings {
  @Url(['http', 'https'], { optional: true }) S3_ENDPOINT?: string;
  @Text({ optional: true }) S3_ACCESS_KEY?: string;
  @Text({ optional: true }) S3_SECRET_KEY?: string;
  @Text({ min: 3, max: 63 }) S3_BUCKET = 'coldspot';
  @Text({ min: 1 }) S3_REGION = 'us-east-1';

  /** Where files are kept when there is no `S3_ENDPOINT`. */
  @Text({ optional: true }) MEDIA_DIR?: string;

  @Text({ min: 1 }) FFMPEG_PATH = 'ffmpeg';
  @Text({ min: 1 }) FFPROBE_PATH = 'ffprobe';
}
