import { serve } from '@coldspot/testing';
import { contentOf } from './object-store';
import { S3Store } from './s3-store';

it('names its region when it makes its bucket, as AWS demands outside us-east-1', async () => {
  const bodies: string[] = [];
  const s3 = await serve(({ method, body }) => {
    if (method === 'PUT') bodies.push(body);
    return { status: method === 'HEAD' ? 404 : 200, json: null };
  });
  try {
    const keys = { accessKey: 'key', secretKey: 'secret' };
    const store = new S3Store({ ...keys, endpoint: s3.url, bucket: 'new', region: 'ca-central-1' });
    await store.put('photo', contentOf(Buffer.from('bytes')), 'image/webp');
    expect(bodies).toEqual([
      expect.stringContaining('<LocationConstraint>ca-central-1</LocationConstraint>'),
      'bytes',
    ]);
  } finally {
    await s3.stop();
  }
});
