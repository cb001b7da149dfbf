import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import type { AccountApi } from '../api/account-api.ts';
import { blobOf, type DeviceDatabase, type PictureRow } from '../device/device-database.ts';
import { enqueue } from '../device/outbox.ts';
import { hashOf } from '../hash.ts';
import { rethrowAsStorageError, StorageError } from '../storage-error.ts';

export interface PictureFile {
  blob: Blob;
  width: number;
  height: number;
}

export interface Remote {
  accountId: string;
  api: AccountApi;
}

/** Pictures by content hash. An account's are uploaded once, and fetched when a device first needs them. */
export class Pictures {
  readonly #device: DeviceDatabase;
  readonly #remote: Remote | null;
  readonly #downloads = new Map<string, Promise<Blob>>();

  constructor(device: DeviceDatabase, remote: Remote | null) {
    this.#device = device;
    this.#remote = remote;
  }

  async add({ blob, width, height }: PictureFile): Promise<StoredPicture> {
    const bytes = await blob.arrayBuffer();
    const hash = await hashOf(bytes);
    await this.keep({ hash, bytes, type: blob.type, savedAt: Date.now() });
    return { hash, width, height };
  }

  /** Stores the picture and queues its upload, both or neither. */
  async keep(picture: PictureRow): Promise<void> {
    const device = this.#device;
    const write = async (): Promise<void> => {
      const isNew = (await device.pictures.where({ hash: picture.hash }).count()) === 0;
      await device.pictures.put(picture);
      if (isNew && this.#remote) {
        await enqueue(device, this.#remote.accountId, { type: 'upload-picture', hash: picture.hash });
      }
    };
    await device.transaction('rw', device.pictures, device.outbox, write).catch(rethrowAsStorageError);
  }

  /** Rejects with 'picture-missing' when it is neither here nor, just now, to be had from the server. */
  async get(hash: string): Promise<Blob> {
    const row = await this.#device.pictures.get(hash).catch(rethrowAsStorageError);
    if (row) return blobOf(row);
    const download =
      this.#downloads.get(hash) ?? this.#download(hash).finally(() => this.#downloads.delete(hash));
    this.#downloads.set(hash, download);
    return download;
  }

  async #download(hash: string): Promise<Blob> {
    if (!this.#remote) throw new StorageError('picture-missing');
    const blob = await this.#remote.api.downloadPicture(hash).catch((cause: unknown) => {
      throw new StorageError('picture-missing', { cause });
    });
    const row = { hash, bytes: await blob.arrayBuffer(), type: blob.type, savedAt: Date.now() };
    // The server has it, so a full disk is no reason not to show it.
    await this.#device.pictures.put(row).catch(() => undefined);
    return blob;
  }
}
